-- {"written_at": "2027-01-04T16:52:23.502790+00:00", "app_key": "862c244f0d717261d2bfe6235d21a845a36efecf", "recovery_code": "VDGA-WAGA-VTHH", "token": "vPUNFIjlwmrFThs5IMVMXJRZRzszGWjWhZnJ5TrjBfQ", "token_days": 364, "personal_link": ["/my/yr3hb4r8x8pmk1s0/", {"day": 1, "month": 1, "year": 1969}], "draft": "RZ31-GE64-FVC1", "results": {"AWDJ-JSNR-GG2W": "Ask your GP surgery for help to lower your risk", "ZQ94-BAXS-HM6Q": "Talk to your GP surgery about lowering your heart risk", "BNBJ-V6PV-8AWE": "Ask your GP surgery to review your diabetes treatment", "1XMS-KXWH-DYXD": "Ask your GP surgery for a blood test", "1D1Q-RHPC-KQV6": "Keep up healthy habits, and check again in 3 years", "27FB-FPQN-HA6Q": "Ask your GP surgery for a blood test"}}
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);
CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);
CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);
CREATE FUNCTION public.leave_research() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
            BEGIN
                -- Waits while a release makes its last check and commits: see releases/pool.py.
                PERFORM pg_advisory_xact_lock_shared(hashtext('leaving research'));
                IF TG_OP = 'DELETE' THEN
                    DELETE FROM programme_released WHERE submission_id = OLD.id;
                    IF FOUND THEN
                        INSERT INTO programme_released
                        SELECT id FROM questionnaires_submission WHERE person = OLD.person
                        FOR KEY SHARE
                        ON CONFLICT DO NOTHING;
                    END IF;
                END IF;
                RETURN NULL;
            END $$;
CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;
    RETURN job_ids;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;
    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;
    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;
    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;
    RETURN _job_id;
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    queueing_lock text,
    priority integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);
CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;
 RETURN found_jobs;
END;
$$;
CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;
CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.refuse_audit_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
            BEGIN
                RAISE integrity_constraint_violation USING MESSAGE = 'The audit log is append-only';
            END $$;
CREATE FUNCTION public.refuse_result_update() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
            BEGIN
                RAISE integrity_constraint_violation USING MESSAGE = 'A result is never updated';
            END $$;
CREATE TABLE public.accounts_invitation (
    id uuid NOT NULL,
    email character varying(254) NOT NULL,
    practice_id uuid,
    role character varying(20) NOT NULL,
    address_is_trusted boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    invited_by_id uuid,
    delivery character varying(10) NOT NULL
);
CREATE TABLE public.accounts_recoverycode (
    id bigint NOT NULL,
    code_hash character varying(64) NOT NULL,
    user_id uuid NOT NULL,
    salt character varying(32) NOT NULL
);
ALTER TABLE public.accounts_recoverycode ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.accounts_recoverycode_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.accounts_staffsession (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL,
    user_id uuid
);
CREATE TABLE public.accounts_user (
    password character varying(128) NOT NULL,
    last_login timestamp with time zone,
    id uuid NOT NULL,
    email character varying(254) NOT NULL,
    name character varying(200) NOT NULL,
    is_active boolean NOT NULL,
    is_data_admin boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    address_is_trusted boolean NOT NULL,
    session_epoch integer NOT NULL,
    failed_tries smallint NOT NULL,
    locked_until timestamp with time zone,
    CONSTRAINT accounts_user_failed_tries_check CHECK ((failed_tries >= 0)),
    CONSTRAINT accounts_user_session_epoch_check CHECK ((session_epoch >= 0))
);
CREATE TABLE public.audit_entry (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    action character varying(30) NOT NULL,
    practice_id uuid,
    subject uuid,
    actor_id uuid,
    about character varying(300) DEFAULT ''::character varying NOT NULL,
    by_admin boolean DEFAULT false NOT NULL
);
ALTER TABLE public.audit_entry ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.audit_entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_group (
    id integer NOT NULL,
    name character varying(150) NOT NULL
);
ALTER TABLE public.auth_group ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_group_permissions (
    id bigint NOT NULL,
    group_id integer NOT NULL,
    permission_id integer NOT NULL
);
ALTER TABLE public.auth_group_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_permission (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    content_type_id integer NOT NULL,
    codename character varying(100) NOT NULL
);
ALTER TABLE public.auth_permission ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_permission_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.campaigns_campaign (
    id uuid NOT NULL,
    name character varying(80) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL,
    invited_at timestamp with time zone,
    referred_at timestamp with time zone,
    caught_up_at timestamp with time zone NOT NULL,
    counts jsonb,
    practice_id uuid NOT NULL
);
CREATE TABLE public.campaigns_participant (
    id uuid NOT NULL,
    record_number character varying(40) NOT NULL,
    address character varying(300) NOT NULL,
    email character varying(254) NOT NULL,
    record jsonb NOT NULL,
    faults text NOT NULL,
    "group" smallint NOT NULL,
    level smallint NOT NULL,
    reason text NOT NULL,
    risk double precision,
    priority double precision NOT NULL,
    status character varying(10) NOT NULL,
    listed_at timestamp with time zone NOT NULL,
    invited_at timestamp with time zone,
    answered_at timestamp with time zone,
    awaits_test boolean NOT NULL,
    tested_on date,
    finding character varying(20) NOT NULL,
    is_eligible boolean NOT NULL,
    referred_at timestamp with time zone,
    referred_in_bulk boolean NOT NULL,
    diagnosed_at timestamp with time zone,
    declined_at timestamp with time zone,
    link_hash character varying(64) NOT NULL,
    link_expires_at timestamp with time zone,
    wrong_dates smallint NOT NULL,
    person uuid,
    for_inbox boolean NOT NULL,
    refreshed_at timestamp with time zone NOT NULL,
    campaign_id uuid NOT NULL,
    patient_id uuid NOT NULL,
    referred_by_id uuid,
    review_id uuid,
    uploaded_by_id bigint,
    has_left boolean NOT NULL,
    link_encrypted character varying(80) NOT NULL,
    language character varying(16) NOT NULL,
    CONSTRAINT campaigns_participant_group_check CHECK (("group" >= 0)),
    CONSTRAINT campaigns_participant_level_check CHECK ((level >= 0)),
    CONSTRAINT campaigns_participant_wrong_dates_check CHECK ((wrong_dates >= 0))
);
CREATE TABLE public.campaigns_printedfile (
    id bigint NOT NULL,
    start integer NOT NULL,
    pdf bytea NOT NULL,
    run_id uuid NOT NULL,
    CONSTRAINT campaigns_printedfile_start_check CHECK ((start >= 0))
);
ALTER TABLE public.campaigns_printedfile ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.campaigns_printedfile_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.campaigns_printrun (
    id uuid NOT NULL,
    kind character varying(20) NOT NULL,
    participants jsonb NOT NULL,
    site character varying(200) NOT NULL,
    total integer NOT NULL,
    printed integer NOT NULL,
    has_failed boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    campaign_id uuid NOT NULL,
    CONSTRAINT campaigns_printrun_printed_check CHECK ((printed >= 0)),
    CONSTRAINT campaigns_printrun_total_check CHECK ((total >= 0))
);
CREATE TABLE public.django_content_type (
    id integer NOT NULL,
    app_label character varying(100) NOT NULL,
    model character varying(100) NOT NULL
);
ALTER TABLE public.django_content_type ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_content_type_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_migrations (
    id bigint NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied timestamp with time zone NOT NULL
);
ALTER TABLE public.django_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_session (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL
);
CREATE TABLE public.languages_translationcheck (
    id uuid NOT NULL,
    code character varying(16) NOT NULL,
    fingerprints jsonb NOT NULL,
    name character varying(100) NOT NULL,
    role character varying(100) NOT NULL,
    checked_on date NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE public.languages_uploadedcatalogue (
    code character varying(16) NOT NULL,
    entries jsonb NOT NULL,
    is_model_translated boolean NOT NULL,
    uploaded_at timestamp with time zone NOT NULL
);
CREATE TABLE public.lists_heldlist (
    id uuid NOT NULL,
    content bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    sender_id bigint NOT NULL
);
CREATE TABLE public.lists_listmapping (
    id bigint NOT NULL,
    mapping jsonb NOT NULL,
    titles jsonb NOT NULL,
    practice_id uuid NOT NULL
);
ALTER TABLE public.lists_listmapping ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.lists_listmapping_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.otp_totp_totpdevice (
    id integer NOT NULL,
    name character varying(64) NOT NULL,
    confirmed boolean NOT NULL,
    key character varying(80) NOT NULL,
    step smallint NOT NULL,
    t0 bigint NOT NULL,
    digits smallint NOT NULL,
    tolerance smallint NOT NULL,
    drift smallint NOT NULL,
    last_t bigint NOT NULL,
    user_id uuid NOT NULL,
    throttling_failure_count integer NOT NULL,
    throttling_failure_timestamp timestamp with time zone,
    created_at timestamp with time zone,
    last_used_at timestamp with time zone,
    CONSTRAINT otp_totp_totpdevice_digits_check CHECK ((digits >= 0)),
    CONSTRAINT otp_totp_totpdevice_step_check CHECK ((step >= 0)),
    CONSTRAINT otp_totp_totpdevice_throttling_failure_count_check CHECK ((throttling_failure_count >= 0)),
    CONSTRAINT otp_totp_totpdevice_tolerance_check CHECK ((tolerance >= 0))
);
ALTER TABLE public.otp_totp_totpdevice ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.otp_totp_totpdevice_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_apitoken (
    id uuid NOT NULL,
    name character varying(60) NOT NULL,
    secret_hash character varying(64) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    practice_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.practices_carer (
    identity_id uuid NOT NULL,
    name character varying(160) NOT NULL,
    phone character varying(25) NOT NULL,
    relationship character varying(60) NOT NULL
);
CREATE TABLE public.practices_checkinvitation (
    id uuid NOT NULL,
    instrument_slug character varying(50) NOT NULL,
    secret_hash character varying(64) NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    practice_id uuid NOT NULL
);
CREATE TABLE public.practices_decision (
    id bigint NOT NULL,
    action character varying(20) NOT NULL,
    note text NOT NULL,
    message text NOT NULL,
    recall_on date,
    decided_at timestamp with time zone NOT NULL,
    decided_by_id uuid NOT NULL,
    review_id uuid NOT NULL,
    filing uuid NOT NULL,
    review_version integer NOT NULL,
    CONSTRAINT practices_decision_review_version_check CHECK ((review_version >= 0))
);
ALTER TABLE public.practices_decision ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_decision_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_demo (
    id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.practices_demo ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_demo_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_reviewdraft (
    id bigint NOT NULL,
    typed jsonb NOT NULL,
    saved_at timestamp with time zone NOT NULL,
    author_id uuid NOT NULL,
    review_id uuid NOT NULL
);
ALTER TABLE public.practices_reviewdraft ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_draft_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_erasedreview (
    id uuid NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    practice_id uuid NOT NULL,
    CONSTRAINT practices_erasedreview_version_check CHECK ((version >= 0))
);
CREATE TABLE public.practices_identity (
    review_id uuid NOT NULL,
    given_name character varying(80) NOT NULL,
    family_name character varying(80) NOT NULL,
    date_of_birth date NOT NULL,
    postcode character varying(10) NOT NULL,
    phone character varying(25) NOT NULL,
    identifiers jsonb NOT NULL,
    matched_at timestamp with time zone,
    matched_by_id uuid,
    language character varying(16) DEFAULT ''::character varying NOT NULL,
    needs_interpreter boolean DEFAULT false NOT NULL,
    spoken_language character varying(60) DEFAULT ''::character varying NOT NULL
);
CREATE TABLE public.practices_measurement (
    id bigint NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    "column" character varying(40) NOT NULL,
    value double precision NOT NULL,
    taken_on date,
    is_date_rough boolean NOT NULL,
    source character varying(20) NOT NULL,
    recorded_by_id uuid,
    review_id uuid,
    patient_id uuid NOT NULL
);
ALTER TABLE public.practices_measurement ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_measurement_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_membership (
    id bigint NOT NULL,
    role character varying(20) NOT NULL,
    user_id uuid NOT NULL,
    practice_id uuid NOT NULL
);
ALTER TABLE public.practices_membership ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_membership_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_note (
    id bigint NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    text text NOT NULL,
    recorded_by_id uuid,
    review_id uuid,
    patient_id uuid NOT NULL
);
ALTER TABLE public.practices_note ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_note_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_patient (
    given_name character varying(80) NOT NULL,
    family_name character varying(80) NOT NULL,
    date_of_birth date NOT NULL,
    postcode character varying(10) NOT NULL,
    phone character varying(25) NOT NULL,
    identifiers jsonb NOT NULL,
    id uuid NOT NULL,
    from_record boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    practice_id uuid NOT NULL
);
CREATE TABLE public.practices_practice (
    id uuid NOT NULL,
    name character varying(100) NOT NULL,
    slug character varying(50) NOT NULL,
    address text NOT NULL,
    phone character varying(25) NOT NULL,
    review_days smallint NOT NULL,
    paused boolean NOT NULL,
    inbox_owner_id bigint,
    ods_code character varying(10) NOT NULL,
    CONSTRAINT practices_practice_review_days_check CHECK ((review_days >= 0))
);
CREATE TABLE public.practices_recall (
    id bigint NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    due_on date NOT NULL,
    in_inbox boolean NOT NULL,
    ended_at timestamp with time zone,
    ended_by_id bigint,
    patient_id uuid NOT NULL,
    practice_id uuid NOT NULL,
    recorded_by_id uuid,
    review_id uuid,
    set_by_id bigint
);
ALTER TABLE public.practices_recall ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_recall_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.practices_review (
    id uuid NOT NULL,
    patient_id uuid NOT NULL,
    level smallint NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    waiting_since timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    read_at timestamp with time zone,
    opened_at timestamp with time zone,
    alerted_at timestamp with time zone,
    closed_at timestamp with time zone,
    is_recall boolean NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    result_id bigint NOT NULL,
    sent_result_id bigint NOT NULL,
    assigned_to_id bigint,
    opened_by_id bigint,
    practice_id uuid NOT NULL,
    in_flood boolean NOT NULL,
    network uuid,
    reason text NOT NULL,
    suggestion character varying(20) NOT NULL,
    venue character varying(80) DEFAULT ''::character varying NOT NULL,
    CONSTRAINT practices_review_level_check CHECK ((level >= 0)),
    CONSTRAINT practices_review_version_check CHECK ((version >= 0))
);
CREATE TABLE public.practices_searchterm (
    id bigint NOT NULL,
    term character varying(200) NOT NULL COLLATE pg_catalog."C",
    patient_id uuid NOT NULL,
    practice_id uuid NOT NULL
);
ALTER TABLE public.practices_searchterm ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.practices_searchterm_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);
CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;
CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;
CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);
CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;
CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.programme_erasure (
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    action character varying(10) NOT NULL,
    subjects jsonb NOT NULL
);
CREATE TABLE public.programme_filepiece (
    id bigint NOT NULL,
    name character varying(40) NOT NULL,
    "position" integer NOT NULL,
    content bytea NOT NULL,
    release_id uuid NOT NULL,
    CONSTRAINT programme_filepiece_position_check CHECK (("position" >= 0))
);
ALTER TABLE public.programme_filepiece ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.programme_filepiece_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.programme_release (
    id uuid NOT NULL,
    number integer,
    k integer NOT NULL,
    columns jsonb,
    answered_by timestamp with time zone NOT NULL,
    state character varying(12) NOT NULL,
    percent_done smallint NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    failure text NOT NULL,
    facts jsonb,
    true_of_everyone jsonb NOT NULL,
    frozen_at timestamp with time zone,
    is_extract boolean NOT NULL,
    CONSTRAINT programme_release_k_check CHECK ((k >= 0)),
    CONSTRAINT programme_release_number_check CHECK ((number >= 0)),
    CONSTRAINT programme_release_percent_done_check CHECK ((percent_done >= 0))
);
CREATE TABLE public.programme_released (
    submission_id uuid NOT NULL
);
CREATE TABLE public.programme_snapshot (
    section character varying(50) NOT NULL,
    figures jsonb,
    records integer NOT NULL,
    taken_at timestamp with time zone NOT NULL,
    CONSTRAINT programme_snapshot_records_check CHECK ((records >= 0))
);
CREATE TABLE public.programme_usedversion (
    id bigint NOT NULL,
    model_name character varying(60) NOT NULL,
    version character varying(60) NOT NULL,
    last_result_id bigint NOT NULL,
    last_used_at timestamp with time zone NOT NULL
);
ALTER TABLE public.programme_usedversion ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.programme_usedversion_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.programme_workbook (
    release_id uuid NOT NULL,
    percent_done smallint NOT NULL,
    is_ready boolean NOT NULL,
    failure text NOT NULL,
    CONSTRAINT programme_workbook_percent_done_check CHECK ((percent_done >= 0))
);
CREATE TABLE public.questionnaires_approval (
    id uuid NOT NULL,
    policy_version character varying(32) NOT NULL,
    model_version character varying(60) NOT NULL,
    threshold double precision NOT NULL,
    name character varying(100) NOT NULL,
    role character varying(100) NOT NULL,
    approved_on date NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE public.questionnaires_closedinstrument (
    slug character varying(50) NOT NULL
);
CREATE TABLE public.questionnaires_earliercode (
    code_hash character varying(64) NOT NULL,
    person uuid NOT NULL
);
CREATE TABLE public.questionnaires_siteadjustment (
    id uuid NOT NULL,
    fitted_version character varying(60) NOT NULL,
    changes jsonb NOT NULL,
    summary character varying(200) NOT NULL,
    made_at timestamp with time zone NOT NULL,
    rolled_back_at timestamp with time zone,
    approval_id uuid NOT NULL
);
CREATE TABLE public.questionnaires_submission (
    id uuid NOT NULL,
    instrument_slug character varying(50) NOT NULL,
    answers jsonb NOT NULL,
    thorough boolean NOT NULL,
    person uuid NOT NULL,
    invited_by uuid,
    kept_for uuid,
    for_research boolean NOT NULL,
    by_clinician boolean NOT NULL,
    holder character varying(64) NOT NULL,
    code_hash character varying(64) NOT NULL,
    started_at timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL,
    submitted_at timestamp with time zone,
    follows_id uuid,
    code_seed uuid DEFAULT gen_random_uuid() NOT NULL,
    extra character varying(50) DEFAULT ''::character varying NOT NULL,
    for_extracts boolean DEFAULT false NOT NULL
);
CREATE TABLE public.questionnaires_withdrawal (
    id bigint NOT NULL,
    model_name character varying(60) NOT NULL,
    version character varying(60) NOT NULL,
    reason text NOT NULL,
    withdrawn_at timestamp with time zone NOT NULL
);
CREATE TABLE public.results_result (
    id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    level smallint NOT NULL,
    inputs jsonb NOT NULL,
    figures jsonb NOT NULL,
    report jsonb NOT NULL,
    instrument_version character varying(32) NOT NULL,
    policy_version character varying(32) NOT NULL,
    previous_id bigint,
    submission_id uuid NOT NULL,
    guideline character varying(32) DEFAULT 'nice'::character varying NOT NULL,
    CONSTRAINT results_result_level_check CHECK ((level >= 0))
);
ALTER TABLE public.results_result ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.results_result_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.questionnaires_withdrawal ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.results_withdrawal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.results_wording (
    id bigint NOT NULL,
    instrument_slug character varying(50) NOT NULL,
    version character varying(32) NOT NULL,
    title text NOT NULL,
    questions jsonb NOT NULL,
    added jsonb NOT NULL
);
ALTER TABLE public.results_wording ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.results_wording_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE UNLOGGED TABLE public.riskportal_formreceipt (
    form character varying(64) NOT NULL,
    browser character varying(64) NOT NULL,
    response bytea,
    expires_at timestamp with time zone NOT NULL
);
CREATE UNLOGGED TABLE public.riskportal_ratelimitcounter (
    key uuid NOT NULL,
    count integer NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT riskportal_tally_count_check CHECK ((count >= 0))
);
CREATE TABLE public.riskportal_site (
    id smallint NOT NULL,
    chosen_name character varying(60) NOT NULL,
    chosen_time_zone character varying(60) NOT NULL,
    chosen_identifier character varying(20) NOT NULL,
    named_identifiers jsonb NOT NULL,
    colour character varying(7) NOT NULL,
    logo bytea NOT NULL,
    links jsonb NOT NULL,
    changed_at timestamp with time zone,
    CONSTRAINT one_site CHECK ((id = 1)),
    CONSTRAINT riskportal_site_id_check CHECK ((id >= 0))
);
CREATE TABLE public.riskportal_taskstatus (
    name character varying(30) NOT NULL,
    succeeded_at timestamp with time zone,
    failed_at timestamp with time zone,
    problem text NOT NULL
);
ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);
INSERT INTO public.accounts_recoverycode VALUES
	(1, '7e526d1a70f139992ef9a4098440b46483e14e094a8e86ba88535652529339f2', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '5ceb5e0ff1c81e679c9bd9e579c30af5'),
	(2, '96b410cc90d60748efc8ba9949d9a2ac59cbe0c45bbefc70f706ed93bb79cabf', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '8654fac84bbaf9415bd94ceaf8c02505'),
	(3, 'dbf78716b207560ce6a43173296c83c07eeff4de45005c234c2cb93589b3b9c1', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', 'b251b69bbe0747bce6a62434a4d63878'),
	(4, '10c4703a49efd9938645953fb6cc5c9766eac8caaa991b6ef29c5086712b0b45', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '3b7f04d5c148780e2645f410265621e3'),
	(5, 'ac1f0b98748c7bdf3413c89211581f5e58d2d9f44baf10e8c622b60553fcb784', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '1494faac6c4a376b05d1b7ab724c1cfe'),
	(6, '27349a5d72dbf2a0d03d659c328218df9f5140106be343a38a520af3f0580018', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '66c11c33fce7922d03ccfaa792ca65e9'),
	(7, '687c0b6496ba5557869376279597e4e186f7aad0f53149eccf040eea74156428', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', 'dfab6a5145182af024e08076851b94fb'),
	(8, 'a2cd5f10e1424ebd94df96ee8d3441a23cedb6c4c309db90748eed3a3ca2afad', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '04fad48fda9d8db1fa39106750fda025'),
	(9, '1b7a459e37cd070947fc32a3fb58e3d51a6ac453fc811a51b28c0ccb781dae07', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '7a6c50b9961f814d284bb5e91d97ceed'),
	(10, '30951301aa4468d53e136f233bc9cc35b0db2d652668966f13488ec583a6daf8', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '547967cc325f6db01dff8534bdc56820');
INSERT INTO public.accounts_user VALUES
	('md5$pEA2f8SbVlpyyS0fxx2sls$6222e409a4e0e5fd0a4551ea834ea19b', '2027-01-04 16:52:16.170159+00', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', 'clinician1@example.org', 'Clinician 1', true, false, '2027-01-04 16:52:15.84875+00', true, 0, 0, NULL),
	('md5$5g2Q888aP4nN2QrKbPRqKG$ed7f686f0aaa0f80b59878a4a0aaec00', NULL, '4a8c1663-a587-4259-b5c2-156253d82cb1', 'admin2@example.org', 'Admin 2', true, true, '2027-01-04 16:52:16.595776+00', true, 0, 0, NULL),
	('md5$UBN8R1XjUjIzXXPEq1PxVj$c584cf7d31ccce26187b62a81b0935ae', '2027-01-04 16:52:23.37624+00', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', 'clinician3@example.org', 'Clinician 3', true, false, '2027-01-04 16:52:22.751607+00', true, 0, 0, NULL);
INSERT INTO public.audit_entry VALUES
	(1, '2027-01-04 16:52:16.144554+00', 'result_received', 'a8e59f23-f518-4f03-ad21-8b09474a22eb', '8515a8cf-39d7-4013-80e5-b7040f36234a', NULL, '', false),
	(2, '2027-01-04 16:52:16.17209+00', 'sign_in', 'a8e59f23-f518-4f03-ad21-8b09474a22eb', NULL, '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '', false),
	(3, '2027-01-04 16:52:16.269172+00', 'correct', 'a8e59f23-f518-4f03-ad21-8b09474a22eb', '8515a8cf-39d7-4013-80e5-b7040f36234a', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '', false),
	(4, '2027-01-04 16:52:16.294716+00', 'view_result', 'a8e59f23-f518-4f03-ad21-8b09474a22eb', '8515a8cf-39d7-4013-80e5-b7040f36234a', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '', false),
	(5, '2027-01-04 16:52:16.537141+00', 'decide', 'a8e59f23-f518-4f03-ad21-8b09474a22eb', '8515a8cf-39d7-4013-80e5-b7040f36234a', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '', false),
	(6, '2027-01-04 16:52:16.568851+00', 'view_inbox', 'a8e59f23-f518-4f03-ad21-8b09474a22eb', NULL, '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '', false),
	(7, '2027-01-04 16:52:22.592582+00', 'create_release', NULL, '22a70768-6abe-4b3b-a5fe-ac103cd902da', NULL, '', false),
	(8, '2027-01-04 16:52:22.61058+00', 'download_release', NULL, '22a70768-6abe-4b3b-a5fe-ac103cd902da', NULL, '', false),
	(9, '2027-01-04 16:52:22.757038+00', 'sign_in', '636df2c4-15f6-4645-bff2-443e9aece399', NULL, 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', '', false),
	(10, '2027-01-04 16:52:23.284242+00', 'upload_list', '636df2c4-15f6-4645-bff2-443e9aece399', '714fa728-0d53-4ec9-8858-794dfe40656e', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', '', false),
	(11, '2027-01-04 16:52:23.341777+00', 'view_campaign', '636df2c4-15f6-4645-bff2-443e9aece399', '714fa728-0d53-4ec9-8858-794dfe40656e', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', '', false),
	(12, '2027-01-04 16:52:23.377652+00', 'sign_in', '636df2c4-15f6-4645-bff2-443e9aece399', NULL, 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', '', false),
	(13, '2027-01-04 16:52:23.398839+00', 'invite_from_list', '636df2c4-15f6-4645-bff2-443e9aece399', '714fa728-0d53-4ec9-8858-794dfe40656e', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', '', false),
	(14, '2027-01-04 16:52:23.424768+00', 'view_campaign', '636df2c4-15f6-4645-bff2-443e9aece399', '714fa728-0d53-4ec9-8858-794dfe40656e', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', '', false),
	(15, '2027-01-04 16:52:23.538989+00', 'renew_recovery_codes', 'a8e59f23-f518-4f03-ad21-8b09474a22eb', NULL, '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '', false),
	(16, '2027-01-04 16:52:23.540898+00', 'create_token', 'a8e59f23-f518-4f03-ad21-8b09474a22eb', '02e6c64b-8bb3-4545-966e-0e61b233ba41', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '', false);
INSERT INTO public.auth_permission VALUES
	(1, 'Can add submission', 3, 'add_submission'),
	(2, 'Can change submission', 3, 'change_submission'),
	(3, 'Can delete submission', 3, 'delete_submission'),
	(4, 'Can view submission', 3, 'view_submission'),
	(5, 'Can add approval', 4, 'add_approval'),
	(6, 'Can change approval', 4, 'change_approval'),
	(7, 'Can delete approval', 4, 'delete_approval'),
	(8, 'Can view approval', 4, 'view_approval'),
	(9, 'Can add closed instrument', 5, 'add_closedinstrument'),
	(10, 'Can change closed instrument', 5, 'change_closedinstrument'),
	(11, 'Can delete closed instrument', 5, 'delete_closedinstrument'),
	(12, 'Can view closed instrument', 5, 'view_closedinstrument'),
	(13, 'Can add earlier code', 6, 'add_earliercode'),
	(14, 'Can change earlier code', 6, 'change_earliercode'),
	(15, 'Can delete earlier code', 6, 'delete_earliercode'),
	(16, 'Can view earlier code', 6, 'view_earliercode'),
	(17, 'Can add withdrawal', 7, 'add_withdrawal'),
	(18, 'Can change withdrawal', 7, 'change_withdrawal'),
	(19, 'Can delete withdrawal', 7, 'delete_withdrawal'),
	(20, 'Can view withdrawal', 7, 'view_withdrawal'),
	(21, 'Can add site adjustment', 8, 'add_siteadjustment'),
	(22, 'Can change site adjustment', 8, 'change_siteadjustment'),
	(23, 'Can delete site adjustment', 8, 'delete_siteadjustment'),
	(24, 'Can view site adjustment', 8, 'view_siteadjustment'),
	(25, 'Can add rate limit counter', 9, 'add_ratelimitcounter'),
	(26, 'Can change rate limit counter', 9, 'change_ratelimitcounter'),
	(27, 'Can delete rate limit counter', 9, 'delete_ratelimitcounter'),
	(28, 'Can view rate limit counter', 9, 'view_ratelimitcounter'),
	(29, 'Can add form receipt', 10, 'add_formreceipt'),
	(30, 'Can change form receipt', 10, 'change_formreceipt'),
	(31, 'Can delete form receipt', 10, 'delete_formreceipt'),
	(32, 'Can view form receipt', 10, 'view_formreceipt'),
	(33, 'Can add task status', 11, 'add_taskstatus'),
	(34, 'Can change task status', 11, 'change_taskstatus'),
	(35, 'Can delete task status', 11, 'delete_taskstatus'),
	(36, 'Can view task status', 11, 'view_taskstatus'),
	(37, 'Can add site', 12, 'add_site'),
	(38, 'Can change site', 12, 'change_site'),
	(39, 'Can delete site', 12, 'delete_site'),
	(40, 'Can view site', 12, 'view_site'),
	(41, 'Can add entry', 13, 'add_entry'),
	(42, 'Can change entry', 13, 'change_entry'),
	(43, 'Can delete entry', 13, 'delete_entry'),
	(44, 'Can view entry', 13, 'view_entry'),
	(45, 'Can add user', 14, 'add_user'),
	(46, 'Can change user', 14, 'change_user'),
	(47, 'Can delete user', 14, 'delete_user'),
	(48, 'Can view user', 14, 'view_user'),
	(49, 'Can add invitation', 15, 'add_invitation'),
	(50, 'Can change invitation', 15, 'change_invitation'),
	(51, 'Can delete invitation', 15, 'delete_invitation'),
	(52, 'Can view invitation', 15, 'view_invitation'),
	(53, 'Can add recovery code', 16, 'add_recoverycode'),
	(54, 'Can change recovery code', 16, 'change_recoverycode'),
	(55, 'Can delete recovery code', 16, 'delete_recoverycode'),
	(56, 'Can view recovery code', 16, 'view_recoverycode'),
	(57, 'Can add authenticator', 2, 'add_authenticator'),
	(58, 'Can change authenticator', 2, 'change_authenticator'),
	(59, 'Can delete authenticator', 2, 'delete_authenticator'),
	(60, 'Can view authenticator', 2, 'view_authenticator'),
	(61, 'Can add session', 17, 'add_staffsession'),
	(62, 'Can change session', 17, 'change_staffsession'),
	(63, 'Can delete session', 17, 'delete_staffsession'),
	(64, 'Can view session', 17, 'view_staffsession'),
	(65, 'Can add translation check', 18, 'add_translationcheck'),
	(66, 'Can change translation check', 18, 'change_translationcheck'),
	(67, 'Can delete translation check', 18, 'delete_translationcheck'),
	(68, 'Can view translation check', 18, 'view_translationcheck'),
	(69, 'Can add uploaded catalogue', 19, 'add_uploadedcatalogue'),
	(70, 'Can change uploaded catalogue', 19, 'change_uploadedcatalogue'),
	(71, 'Can delete uploaded catalogue', 19, 'delete_uploadedcatalogue'),
	(72, 'Can view uploaded catalogue', 19, 'view_uploadedcatalogue'),
	(73, 'Can add result', 20, 'add_result'),
	(74, 'Can change result', 20, 'change_result'),
	(75, 'Can delete result', 20, 'delete_result'),
	(76, 'Can view result', 20, 'view_result'),
	(77, 'Can add wording', 21, 'add_wording'),
	(78, 'Can change wording', 21, 'change_wording'),
	(79, 'Can delete wording', 21, 'delete_wording'),
	(80, 'Can view wording', 21, 'view_wording'),
	(81, 'Can add review', 22, 'add_review'),
	(82, 'Can change review', 22, 'change_review'),
	(83, 'Can delete review', 22, 'delete_review'),
	(84, 'Can view review', 22, 'view_review'),
	(85, 'Can add membership', 23, 'add_membership'),
	(86, 'Can change membership', 23, 'change_membership'),
	(87, 'Can delete membership', 23, 'delete_membership'),
	(88, 'Can view membership', 23, 'view_membership'),
	(89, 'Can add practice', 24, 'add_practice'),
	(90, 'Can change practice', 24, 'change_practice'),
	(91, 'Can delete practice', 24, 'delete_practice'),
	(92, 'Can view practice', 24, 'view_practice'),
	(93, 'Can add identity', 25, 'add_identity'),
	(94, 'Can change identity', 25, 'change_identity'),
	(95, 'Can delete identity', 25, 'delete_identity'),
	(96, 'Can view identity', 25, 'view_identity'),
	(97, 'Can add decision', 26, 'add_decision'),
	(98, 'Can change decision', 26, 'change_decision'),
	(99, 'Can delete decision', 26, 'delete_decision'),
	(100, 'Can view decision', 26, 'view_decision');
INSERT INTO public.auth_permission VALUES
	(101, 'Can add check invitation', 27, 'add_checkinvitation'),
	(102, 'Can change check invitation', 27, 'change_checkinvitation'),
	(103, 'Can delete check invitation', 27, 'delete_checkinvitation'),
	(104, 'Can view check invitation', 27, 'view_checkinvitation'),
	(105, 'Can add api token', 28, 'add_apitoken'),
	(106, 'Can change api token', 28, 'change_apitoken'),
	(107, 'Can delete api token', 28, 'delete_apitoken'),
	(108, 'Can view api token', 28, 'view_apitoken'),
	(109, 'Can add carer', 29, 'add_carer'),
	(110, 'Can change carer', 29, 'change_carer'),
	(111, 'Can delete carer', 29, 'delete_carer'),
	(112, 'Can view carer', 29, 'view_carer'),
	(113, 'Can add demo', 30, 'add_demo'),
	(114, 'Can change demo', 30, 'change_demo'),
	(115, 'Can delete demo', 30, 'delete_demo'),
	(116, 'Can view demo', 30, 'view_demo'),
	(117, 'Can add erased review', 31, 'add_erasedreview'),
	(118, 'Can change erased review', 31, 'change_erasedreview'),
	(119, 'Can delete erased review', 31, 'delete_erasedreview'),
	(120, 'Can view erased review', 31, 'view_erasedreview'),
	(121, 'Can add measurement', 32, 'add_measurement'),
	(122, 'Can change measurement', 32, 'change_measurement'),
	(123, 'Can delete measurement', 32, 'delete_measurement'),
	(124, 'Can view measurement', 32, 'view_measurement'),
	(125, 'Can add note', 33, 'add_note'),
	(126, 'Can change note', 33, 'change_note'),
	(127, 'Can delete note', 33, 'delete_note'),
	(128, 'Can view note', 33, 'view_note'),
	(129, 'Can add patient', 34, 'add_patient'),
	(130, 'Can change patient', 34, 'change_patient'),
	(131, 'Can delete patient', 34, 'delete_patient'),
	(132, 'Can view patient', 34, 'view_patient'),
	(133, 'Can add recall', 35, 'add_recall'),
	(134, 'Can change recall', 35, 'change_recall'),
	(135, 'Can delete recall', 35, 'delete_recall'),
	(136, 'Can view recall', 35, 'view_recall'),
	(137, 'Can add search term', 36, 'add_searchterm'),
	(138, 'Can change search term', 36, 'change_searchterm'),
	(139, 'Can delete search term', 36, 'delete_searchterm'),
	(140, 'Can view search term', 36, 'view_searchterm'),
	(141, 'Can add review draft', 37, 'add_reviewdraft'),
	(142, 'Can change review draft', 37, 'change_reviewdraft'),
	(143, 'Can delete review draft', 37, 'delete_reviewdraft'),
	(144, 'Can view review draft', 37, 'view_reviewdraft'),
	(145, 'Can add held list', 38, 'add_heldlist'),
	(146, 'Can change held list', 38, 'change_heldlist'),
	(147, 'Can delete held list', 38, 'delete_heldlist'),
	(148, 'Can view held list', 38, 'view_heldlist'),
	(149, 'Can add list mapping', 39, 'add_listmapping'),
	(150, 'Can change list mapping', 39, 'change_listmapping'),
	(151, 'Can delete list mapping', 39, 'delete_listmapping'),
	(152, 'Can view list mapping', 39, 'view_listmapping'),
	(153, 'Can add campaign', 40, 'add_campaign'),
	(154, 'Can change campaign', 40, 'change_campaign'),
	(155, 'Can delete campaign', 40, 'delete_campaign'),
	(156, 'Can view campaign', 40, 'view_campaign'),
	(157, 'Can add participant', 41, 'add_participant'),
	(158, 'Can change participant', 41, 'change_participant'),
	(159, 'Can delete participant', 41, 'delete_participant'),
	(160, 'Can view participant', 41, 'view_participant'),
	(161, 'Can add print run', 42, 'add_printrun'),
	(162, 'Can change print run', 42, 'change_printrun'),
	(163, 'Can delete print run', 42, 'delete_printrun'),
	(164, 'Can view print run', 42, 'view_printrun'),
	(165, 'Can add printed file', 43, 'add_printedfile'),
	(166, 'Can change printed file', 43, 'change_printedfile'),
	(167, 'Can delete printed file', 43, 'delete_printedfile'),
	(168, 'Can view printed file', 43, 'view_printedfile'),
	(169, 'Can add used version', 44, 'add_usedversion'),
	(170, 'Can change used version', 44, 'change_usedversion'),
	(171, 'Can delete used version', 44, 'delete_usedversion'),
	(172, 'Can view used version', 44, 'view_usedversion'),
	(173, 'Can add release', 45, 'add_release'),
	(174, 'Can change release', 45, 'change_release'),
	(175, 'Can delete release', 45, 'delete_release'),
	(176, 'Can view release', 45, 'view_release'),
	(177, 'Can add released', 46, 'add_released'),
	(178, 'Can change released', 46, 'change_released'),
	(179, 'Can delete released', 46, 'delete_released'),
	(180, 'Can view released', 46, 'view_released'),
	(181, 'Can add snapshot', 47, 'add_snapshot'),
	(182, 'Can change snapshot', 47, 'change_snapshot'),
	(183, 'Can delete snapshot', 47, 'delete_snapshot'),
	(184, 'Can view snapshot', 47, 'view_snapshot'),
	(185, 'Can add workbook', 48, 'add_workbook'),
	(186, 'Can change workbook', 48, 'change_workbook'),
	(187, 'Can delete workbook', 48, 'delete_workbook'),
	(188, 'Can view workbook', 48, 'view_workbook'),
	(189, 'Can add file piece', 49, 'add_filepiece'),
	(190, 'Can change file piece', 49, 'change_filepiece'),
	(191, 'Can delete file piece', 49, 'delete_filepiece'),
	(192, 'Can view file piece', 49, 'view_filepiece'),
	(193, 'Can add erasure', 50, 'add_erasure'),
	(194, 'Can change erasure', 50, 'change_erasure'),
	(195, 'Can delete erasure', 50, 'delete_erasure'),
	(196, 'Can view erasure', 50, 'view_erasure'),
	(197, 'Can add TOTP device', 1, 'add_totpdevice'),
	(198, 'Can change TOTP device', 1, 'change_totpdevice'),
	(199, 'Can delete TOTP device', 1, 'delete_totpdevice'),
	(200, 'Can view TOTP device', 1, 'view_totpdevice');
INSERT INTO public.auth_permission VALUES
	(201, 'Can add permission', 51, 'add_permission'),
	(202, 'Can change permission', 51, 'change_permission'),
	(203, 'Can delete permission', 51, 'delete_permission'),
	(204, 'Can view permission', 51, 'view_permission'),
	(205, 'Can add group', 52, 'add_group'),
	(206, 'Can change group', 52, 'change_group'),
	(207, 'Can delete group', 52, 'delete_group'),
	(208, 'Can view group', 52, 'view_group'),
	(209, 'Can add content type', 53, 'add_contenttype'),
	(210, 'Can change content type', 53, 'change_contenttype'),
	(211, 'Can delete content type', 53, 'delete_contenttype'),
	(212, 'Can view content type', 53, 'view_contenttype'),
	(213, 'Can add session', 54, 'add_session'),
	(214, 'Can change session', 54, 'change_session'),
	(215, 'Can delete session', 54, 'delete_session'),
	(216, 'Can view session', 54, 'view_session'),
	(217, 'Can add procrastinate event', 55, 'add_procrastinateevent'),
	(218, 'Can change procrastinate event', 55, 'change_procrastinateevent'),
	(219, 'Can delete procrastinate event', 55, 'delete_procrastinateevent'),
	(220, 'Can view procrastinate event', 55, 'view_procrastinateevent'),
	(221, 'Can add procrastinate job', 56, 'add_procrastinatejob'),
	(222, 'Can change procrastinate job', 56, 'change_procrastinatejob'),
	(223, 'Can delete procrastinate job', 56, 'delete_procrastinatejob'),
	(224, 'Can view procrastinate job', 56, 'view_procrastinatejob'),
	(225, 'Can add procrastinate periodic defer', 57, 'add_procrastinateperiodicdefer'),
	(226, 'Can change procrastinate periodic defer', 57, 'change_procrastinateperiodicdefer'),
	(227, 'Can delete procrastinate periodic defer', 57, 'delete_procrastinateperiodicdefer'),
	(228, 'Can view procrastinate periodic defer', 57, 'view_procrastinateperiodicdefer'),
	(229, 'Can add procrastinate worker', 58, 'add_procrastinateworker'),
	(230, 'Can change procrastinate worker', 58, 'change_procrastinateworker'),
	(231, 'Can delete procrastinate worker', 58, 'delete_procrastinateworker'),
	(232, 'Can view procrastinate worker', 58, 'view_procrastinateworker');
INSERT INTO public.campaigns_campaign VALUES
	('714fa728-0d53-4ec9-8858-794dfe40656e', 'Spring', '2027-01-04 16:52:23.283029+00', '2027-01-04 16:52:23.396841+00', '2027-01-04 16:52:23.396844+00', NULL, '2027-01-04 16:52:23.283039+00', '{"ask": 0, "test": 1, "listed": 3, "tested": 0, "act_now": 1, "invited": 1, "no_need": 0, "answered": 0, "declined": 0, "eligible": 1, "excluded": 0, "referred": 0, "diagnosed": 0, "to_invite": 1, "not_tested": 0, "last_invited": 1, "not_answered": 1, "last_referred": 0, "too_little_known": 1}', '636df2c4-15f6-4645-bff2-443e9aece399');
INSERT INTO public.campaigns_participant VALUES
	('904993aa-2f25-4e2f-bc20-9d5b48af0952', '', '1 Mill Lane, Leeds', '', '{"sex": "male", "ethnicity": "black_caribbean", "height_cm": 175.0, "weight_kg": 104.0, "hba1c_date": "2026-12-05", "date_of_birth": "1969-01-01", "hba1c_mmol_mol": 44.0}', '', 1, 2, 'result in the high-risk band (HbA1c 44 mmol/mol on 5 December 2026)', NULL, 8, 'listed', '2027-01-04 16:52:23.299957+00', NULL, NULL, false, NULL, '', true, NULL, false, NULL, NULL, '', NULL, 0, NULL, false, '2027-01-04 16:52:23.299971+00', '714fa728-0d53-4ec9-8858-794dfe40656e', '05a20009-033b-41f4-8d56-ffc3caa7f84a', NULL, NULL, 2, false, '', ''),
	('45d66a8e-5d50-43bd-b0f4-0de1d0a2016c', '', '1 Mill Lane, Leeds', '', '{"sex": "male", "date_of_birth": "1992-01-01"}', '', 4, 1, 'risk not assessed', NULL, 4, 'listed', '2027-01-04 16:52:23.300004+00', NULL, NULL, false, NULL, '', false, NULL, false, NULL, NULL, '', NULL, 0, NULL, false, '2027-01-04 16:52:23.300016+00', '714fa728-0d53-4ec9-8858-794dfe40656e', '0b941b08-cf02-48a3-8e24-7e6d64debbf0', NULL, NULL, 2, false, '', ''),
	('7368abf4-abdb-4040-96a5-5ef13965e7de', '1', '1 Mill Lane, Leeds', '', '{"sex": "male", "diabetes": "none", "ethnicity": "black_caribbean", "height_cm": 175.0, "weight_kg": 104.0, "date_of_birth": "1969-01-01"}', '', 2, 1, 'risk at or over the blood-test threshold', 0.09547999244978826, 4.095479992449788, 'invited', '2027-01-04 16:52:23.299867+00', '2027-01-04 16:52:23.396844+00', NULL, false, NULL, '', false, NULL, false, NULL, NULL, 'f7616b20319a2d275c743788a18b09f480b8e073d8232c0db58e9b429cea22c1', '2027-03-05 16:52:23.397616+00', 0, NULL, false, '2027-01-04 16:52:23.299903+00', '714fa728-0d53-4ec9-8858-794dfe40656e', '7be09a6d-c472-46fe-b5a0-febcaa84b0e9', NULL, NULL, 2, false, '97deGbrix1Ad86wfr6nR/A3kXsgAMfBQFnExT4ha2v4UsDLTxbVxjURaQAk=', '');
INSERT INTO public.django_content_type VALUES
	(1, 'otp_totp', 'totpdevice'),
	(2, 'accounts', 'authenticator'),
	(3, 'questionnaires', 'submission'),
	(4, 'questionnaires', 'approval'),
	(5, 'questionnaires', 'closedinstrument'),
	(6, 'questionnaires', 'earliercode'),
	(7, 'questionnaires', 'withdrawal'),
	(8, 'questionnaires', 'siteadjustment'),
	(9, 'riskportal', 'ratelimitcounter'),
	(10, 'riskportal', 'formreceipt'),
	(11, 'riskportal', 'taskstatus'),
	(12, 'riskportal', 'site'),
	(13, 'audit', 'entry'),
	(14, 'accounts', 'user'),
	(15, 'accounts', 'invitation'),
	(16, 'accounts', 'recoverycode'),
	(17, 'accounts', 'staffsession'),
	(18, 'languages', 'translationcheck'),
	(19, 'languages', 'uploadedcatalogue'),
	(20, 'results', 'result'),
	(21, 'results', 'wording'),
	(22, 'practices', 'review'),
	(23, 'practices', 'membership'),
	(24, 'practices', 'practice'),
	(25, 'practices', 'identity'),
	(26, 'practices', 'decision'),
	(27, 'practices', 'checkinvitation'),
	(28, 'practices', 'apitoken'),
	(29, 'practices', 'carer'),
	(30, 'practices', 'demo'),
	(31, 'practices', 'erasedreview'),
	(32, 'practices', 'measurement'),
	(33, 'practices', 'note'),
	(34, 'practices', 'patient'),
	(35, 'practices', 'recall'),
	(36, 'practices', 'searchterm'),
	(37, 'practices', 'reviewdraft'),
	(38, 'lists', 'heldlist'),
	(39, 'lists', 'listmapping'),
	(40, 'campaigns', 'campaign'),
	(41, 'campaigns', 'participant'),
	(42, 'campaigns', 'printrun'),
	(43, 'campaigns', 'printedfile'),
	(44, 'programme', 'usedversion'),
	(45, 'programme', 'release'),
	(46, 'programme', 'released'),
	(47, 'programme', 'snapshot'),
	(48, 'programme', 'workbook'),
	(49, 'programme', 'filepiece'),
	(50, 'programme', 'erasure'),
	(51, 'auth', 'permission'),
	(52, 'auth', 'group'),
	(53, 'contenttypes', 'contenttype'),
	(54, 'sessions', 'session'),
	(55, 'procrastinate', 'procrastinateevent'),
	(56, 'procrastinate', 'procrastinatejob'),
	(57, 'procrastinate', 'procrastinateperiodicdefer'),
	(58, 'procrastinate', 'procrastinateworker');
INSERT INTO public.django_migrations VALUES
	(1, 'sessions', '0001_initial', '2027-01-04 16:52:11.609908+00'),
	(2, 'accounts', '0001_initial', '2027-01-04 16:52:11.623474+00'),
	(3, 'otp_totp', '0001_initial', '2027-01-04 16:52:11.629992+00'),
	(4, 'otp_totp', '0002_auto_20190420_0723', '2027-01-04 16:52:11.637215+00'),
	(5, 'otp_totp', '0003_add_timestamps', '2027-01-04 16:52:11.644501+00'),
	(6, 'accounts', '0002_sealed_keys_and_salted_codes', '2027-01-04 16:52:11.652886+00'),
	(7, 'accounts', '0003_hashed_sessions', '2027-01-04 16:52:11.660097+00'),
	(8, 'accounts', '0004_invitation_delivery', '2027-01-04 16:52:11.664499+00'),
	(9, 'audit', '0001_initial', '2027-01-04 16:52:11.672523+00'),
	(10, 'audit', '0002_append_only', '2027-01-04 16:52:11.674224+00'),
	(11, 'audit', '0003_admins_log', '2027-01-04 16:52:11.693819+00'),
	(12, 'contenttypes', '0001_initial', '2027-01-04 16:52:11.697263+00'),
	(13, 'contenttypes', '0002_remove_content_type_name', '2027-01-04 16:52:11.704909+00'),
	(14, 'auth', '0001_initial', '2027-01-04 16:52:11.71876+00'),
	(15, 'auth', '0002_alter_permission_name_max_length', '2027-01-04 16:52:11.721774+00'),
	(16, 'auth', '0003_alter_user_email_max_length', '2027-01-04 16:52:11.725097+00'),
	(17, 'auth', '0004_alter_user_username_opts', '2027-01-04 16:52:11.728522+00'),
	(18, 'auth', '0005_alter_user_last_login_null', '2027-01-04 16:52:11.731874+00'),
	(19, 'auth', '0006_require_contenttypes_0002', '2027-01-04 16:52:11.732521+00'),
	(20, 'auth', '0007_alter_validators_add_error_messages', '2027-01-04 16:52:11.735795+00'),
	(21, 'auth', '0008_alter_user_username_max_length', '2027-01-04 16:52:11.739066+00'),
	(22, 'auth', '0009_alter_user_last_name_max_length', '2027-01-04 16:52:11.742389+00'),
	(23, 'auth', '0010_alter_group_name_max_length', '2027-01-04 16:52:11.746015+00'),
	(24, 'auth', '0011_update_proxy_permissions', '2027-01-04 16:52:11.759569+00'),
	(25, 'auth', '0012_alter_user_first_name_max_length', '2027-01-04 16:52:11.762758+00'),
	(26, 'questionnaires', '0001_initial', '2027-01-04 16:52:11.768513+00'),
	(27, 'results', '0001_initial', '2027-01-04 16:52:11.776243+00'),
	(28, 'results', '0002_results_never_change', '2027-01-04 16:52:11.777381+00'),
	(29, 'results', '0003_hand_over_withdrawal', '2027-01-04 16:52:11.779073+00'),
	(30, 'results', '0004_wording', '2027-01-04 16:52:11.78646+00'),
	(31, 'results', '0005_word_earlier_results', '2027-01-04 16:52:11.798475+00'),
	(32, 'riskportal', '0001_initial', '2027-01-04 16:52:11.806267+00'),
	(33, 'riskportal', '0002_rate_limit_counter', '2027-01-04 16:52:11.82148+00'),
	(34, 'questionnaires', '0002_standing', '2027-01-04 16:52:11.825344+00'),
	(35, 'questionnaires', '0003_closed_instrument_and_earlier_code', '2027-01-04 16:52:11.840761+00'),
	(36, 'questionnaires', '0004_withdrawal', '2027-01-04 16:52:11.841939+00'),
	(37, 'questionnaires', '0005_one_code_for_each_person', '2027-01-04 16:52:11.879188+00'),
	(38, 'practices', '0001_initial', '2027-01-04 16:52:12.113656+00'),
	(39, 'practices', '0002_demo_and_rate_limit', '2027-01-04 16:52:12.127327+00'),
	(40, 'practices', '0003_tokens_use_the_tally', '2027-01-04 16:52:12.138198+00'),
	(41, 'practices', '0004_tokens_expire', '2027-01-04 16:52:12.144203+00'),
	(42, 'practices', '0005_newest_reviews', '2027-01-04 16:52:12.153386+00'),
	(43, 'practices', '0006_inbox_filters', '2027-01-04 16:52:12.172512+00'),
	(44, 'practices', '0007_every_token_has_an_end', '2027-01-04 16:52:12.179191+00'),
	(45, 'practices', '0008_ods_code_and_erased_reviews', '2027-01-04 16:52:12.200608+00'),
	(46, 'practices', '0009_patients', '2027-01-04 16:52:12.841994+00'),
	(47, 'practices', '0010_split_wrong_links', '2027-01-04 16:52:12.891241+00'),
	(48, 'practices', '0011_patients_own_reviews', '2027-01-04 16:52:13.065504+00'),
	(49, 'practices', '0012_review_draft', '2027-01-04 16:52:13.10075+00'),
	(50, 'campaigns', '0001_initial', '2027-01-04 16:52:13.366289+00'),
	(51, 'campaigns', '0002_participant_has_left', '2027-01-04 16:52:13.384347+00'),
	(52, 'campaigns', '0003_hashed_links', '2027-01-04 16:52:13.492739+00'),
	(53, 'campaigns', '0004_participant_language', '2027-01-04 16:52:13.511929+00'),
	(54, 'languages', '0001_initial', '2027-01-04 16:52:13.51803+00'),
	(55, 'lists', '0001_initial', '2027-01-04 16:52:13.564197+00'),
	(56, 'results', '0006_date_each_recheck', '2027-01-04 16:52:13.56584+00'),
	(57, 'practices', '0013_face_to_face', '2027-01-04 16:52:13.601183+00'),
	(58, 'practices', '0014_identifiers', '2027-01-04 16:52:13.754543+00'),
	(59, 'practices', '0015_language_and_interpreter', '2027-01-04 16:52:13.802257+00'),
	(60, 'practices', '0016_inbox_by_due_date', '2027-01-04 16:52:13.936168+00'),
	(61, 'procrastinate', '0001_initial', '2027-01-04 16:52:13.947128+00'),
	(62, 'procrastinate', '0002_drop_started_at_column', '2027-01-04 16:52:13.948514+00'),
	(63, 'procrastinate', '0003_drop_started_at_column', '2027-01-04 16:52:13.949745+00'),
	(64, 'procrastinate', '0004_drop_procrastinate_version_table', '2027-01-04 16:52:13.951259+00'),
	(65, 'procrastinate', '0005_fix_procrastinate_fetch_job', '2027-01-04 16:52:13.952899+00'),
	(66, 'procrastinate', '0006_fix_trigger_status_events_insert', '2027-01-04 16:52:13.954+00'),
	(67, 'procrastinate', '0007_add_queueing_lock_column', '2027-01-04 16:52:13.955396+00'),
	(68, 'procrastinate', '0008_close_fetch_job_race_condition', '2027-01-04 16:52:13.957073+00'),
	(69, 'procrastinate', '0009_add_defer_job_function', '2027-01-04 16:52:13.95849+00'),
	(70, 'procrastinate', '0010_add_procrastinate_periodic_defers', '2027-01-04 16:52:13.961767+00'),
	(71, 'procrastinate', '0011_add_foreign_key_index', '2027-01-04 16:52:13.96359+00'),
	(72, 'procrastinate', '0012_add_locks_to_periodic_defer', '2027-01-04 16:52:13.965922+00'),
	(73, 'procrastinate', '0013_fix_procrastinate_defer_periodic_job', '2027-01-04 16:52:13.967234+00'),
	(74, 'procrastinate', '0014_add_finish_job_and_retry_job_functions', '2027-01-04 16:52:13.968243+00'),
	(75, 'procrastinate', '0015_add_trigger_on_job_deletion', '2027-01-04 16:52:13.969279+00'),
	(76, 'procrastinate', '0016_delete_finished_jobs', '2027-01-04 16:52:13.970324+00'),
	(77, 'procrastinate', '0017_add_checks_to_finish_job', '2027-01-04 16:52:13.971417+00'),
	(78, 'procrastinate', '0018_add_checks_to_retry_job', '2027-01-04 16:52:13.972469+00'),
	(79, 'procrastinate', '0019_fix_finish_job_compat_issue', '2027-01-04 16:52:13.973627+00'),
	(80, 'procrastinate', '0020_add_index_on_procrastinate_jobs', '2027-01-04 16:52:13.974996+00'),
	(81, 'procrastinate', '0021_add_kwargs_to_defer_periodic_job', '2027-01-04 16:52:13.977219+00'),
	(82, 'procrastinate', '0022_null_locks_excluded', '2027-01-04 16:52:13.978573+00'),
	(83, 'procrastinate', '0023_remove_old_finish_job_function', '2027-01-04 16:52:13.980009+00'),
	(84, 'procrastinate', '0024_job_id_bigint', '2027-01-04 16:52:13.984045+00'),
	(85, 'procrastinate', '0025_add_models', '2027-01-04 16:52:13.987698+00'),
	(86, 'procrastinate', '0026_add_job_priority', '2027-01-04 16:52:13.991019+00'),
	(87, 'procrastinate', '0027_add_periodic_job_priority', '2027-01-04 16:52:13.992287+00'),
	(88, 'procrastinate', '0028_add_cancel_states', '2027-01-04 16:52:13.997258+00'),
	(89, 'procrastinate', '0029_add_additional_params_to_retry_job', '2027-01-04 16:52:13.998455+00'),
	(90, 'procrastinate', '0030_alter_procrastinateevent_options', '2027-01-04 16:52:14.000098+00'),
	(91, 'procrastinate', '0031_add_indexes_for_fetch_job', '2027-01-04 16:52:14.002167+00'),
	(92, 'procrastinate', '0032_pre_cancel_notification', '2027-01-04 16:52:14.007479+00'),
	(93, 'procrastinate', '0033_post_cancel_notification', '2027-01-04 16:52:14.017715+00'),
	(94, 'procrastinate', '0034_pre_add_heartbeat', '2027-01-04 16:52:14.022639+00'),
	(95, 'procrastinate', '0035_post_add_heartbeat', '2027-01-04 16:52:14.023743+00'),
	(96, 'procrastinate', '0036_add_worker_model', '2027-01-04 16:52:14.027634+00'),
	(97, 'procrastinate', '0037_pre_batch_defer_jobs', '2027-01-04 16:52:14.029056+00'),
	(98, 'procrastinate', '0038_post_batch_defer_jobs', '2027-01-04 16:52:14.030197+00'),
	(99, 'procrastinate', '0039_pre_priority_lock_fetch_job', '2027-01-04 16:52:14.031314+00'),
	(100, 'procrastinate', '0040_pre_retry_failed_job', '2027-01-04 16:52:14.032404+00');
INSERT INTO public.django_migrations VALUES
	(101, 'procrastinate', '0041_post_retry_failed_job', '2027-01-04 16:52:14.033646+00'),
	(102, 'programme', '0001_initial', '2027-01-04 16:52:14.036814+00'),
	(103, 'programme', '0002_releases_and_snapshots', '2027-01-04 16:52:14.073545+00'),
	(104, 'programme', '0003_leaving_research', '2027-01-04 16:52:14.074722+00'),
	(105, 'programme', '0004_erasure', '2027-01-04 16:52:14.077237+00'),
	(106, 'programme', '0005_extracts', '2027-01-04 16:52:14.083691+00'),
	(107, 'questionnaires', '0006_extra_pages', '2027-01-04 16:52:14.087719+00'),
	(108, 'questionnaires', '0007_consent_to_extracts', '2027-01-04 16:52:14.091527+00'),
	(109, 'questionnaires', '0008_site_adjustment', '2027-01-04 16:52:14.096396+00'),
	(110, 'riskportal', '0003_form_receipt', '2027-01-04 16:52:14.10346+00'),
	(111, 'riskportal', '0004_task_status', '2027-01-04 16:52:14.10659+00'),
	(112, 'riskportal', '0005_site', '2027-01-04 16:52:14.109779+00');
INSERT INTO public.languages_translationcheck VALUES
	('deb0ca81-bdd1-46e2-a0f1-ff598de23f26', 'es', '["1833640af098e32d", "13415c2d50770b0b", "f31a5e33c7eb943c", "7a2c0101e8b4e640", "091f12c9abc9b15f", "0d0178c50581982c", "cd2090fa9442a958", "445be6e011faf4a4", "9ffadb1816d3968e", "2b6b44ca3671c5f0", "8f81144799dd4161", "5aa9c382bcaf03bb", "54b76139b7fce322", "d0f543c7ef418ff2", "c0e21d96e46f72ec", "e3875512ac964826", "baedcd710716ea2a", "52d37dd58b916455", "5af27b23e5f6218f", "3b3f1f41f16b3914", "70ef4f9158792ef1", "20d3d5608b84da2e", "b225df05f57b623e", "f92132fa5891683c", "861a5a2a9a5e1f33", "8bcd814e4c2f9ce1", "0b5ee4759e3053fb", "96f49fc1cd5d5ae5", "d996138045631f6f", "32ee504a942786ba", "57fd68214824185d", "439a185d3095c3d1", "e707e75e4cda7518", "6def705bf1a94481", "d0068c0bf96c4fa2", "966e992ff818daab", "48e8225d5f7112d7", "92c1a884d1f7e9e8", "f12a6be9b2d9fca5", "7bcc94bc3ef4865c", "e368b7eb7a6cb728", "418fa8175c151120", "748cef875d55ba63", "f0ef83256a5b267c", "45a4f273968237a0", "c984cf673d981f01", "6d0a7bef5f4b7e84", "aa48b5be3cc64d42", "02d91599c1a71a89", "659ea92a13e22907", "a1075673c5910441", "9f9274a7fa673ede", "7b9a4b54a75a566b", "b002b356ab81e22b", "5508ef78eb53913d", "6ecb8afd65699464", "e1e4c61092489de7", "f197b8a2aca8d6eb", "7495d8908ba7d4de", "9307b2f29f6688dd", "720cef0125801b84", "0d84f95fc44de259", "adaa4c4fc79537fe", "9d6f8575aa1f725c", "4ab0cc70604625fc", "d9421945e2141ce7", "065f4f3bf73be92b", "c05d8bb18b3adf87", "8d127ebc4f1d6b34", "cc08015839a27994", "9f4b524c512db402", "462cc9c8e73de71c", "92c15abe14ef2404", "7560c04a8b105deb", "9e42dae7e9d7c4f3", "9d0ccbd000bcaa13", "23012a20e2e3e260", "de48f7f804f6a569", "ba0c4537599f13b1", "b117402f006bcb97", "2b0c0c9c9c41178e", "ba521591d6532834", "ecc6df4f6e810b2c", "2ef025cb2766eafe", "84484a7a43842afa", "a9abd6dc97983984", "7efd07bb82e21822", "b458746f7cb5dbe2", "5f14da00942e43de", "78ca106bef857954", "b76c2cf21502e6cb", "096680e224698861", "2b028b1ad6ec7311", "84f4a6ea884ee2ad", "8a0ebb201e4c5b57", "4f2dc7f182934fb9", "8d0491001603d1cd", "d828ae2ab249e209", "4da31f367a2f39b9", "14df267e65eef3fc", "ee069cad83c85abc", "6687b2b82cf4930c", "243b6ad1613efd6c", "4a304e10c38d1c79", "11541aee61a35396", "115aaaa045377490", "20bef768f6dc189c", "afacb3d53e1b0d06", "d404c990884c4307", "680e1bcf31cfff32", "dc33058140930ede", "7280c6c03e3f99cc", "7d39c137e0d64f44", "0f83822a5e6a71f1", "44c23359172c195f", "5de1d8adce65118f", "782166f345924666", "f8b3831060bbdaee", "94a400d7008de198", "897d1461af58e0d9", "b76e6e184807dfed", "25dabfb3c2517709", "1a21b839554c157a", "a74347be0d932524", "99f0960789a6c4d8", "1a0faf854358e869", "f92c4fbbf09481f5", "19edd52ad84babec", "0b5d179939344db4", "d15013b88d737bb6", "ee9acb7fbf9a0a1b", "063b5aaf1294e47d", "68fbc431be9d1d4c", "73fef761fc014747", "da1610121828908d", "df3ef22e104ffa8a", "c146293b173ee863", "e3f785989bfd3cd3", "6b689f22a2b6ca0d", "d2d9e2f397cdb683", "34b92287cf37fea5", "8d3f2e361e9f356b", "ec893b2d1a0271ae", "396a5200e83f9ec9", "d3300b42bac02851", "cdf6a23d3645f753", "ec48ab6cc85b1ec5", "700a31b29068428c", "95652b584934a4f3", "28d1837a1d17d74e", "dce4b5e9d70ce01f", "d21b8b96dc356318", "2ef1216d841f69b1", "9c6308e77da6b3f2", "386f6933898b9edf", "4a3d289a50410333", "335a3a7b3960521d", "43119e496b3ff8e7", "5e25b5dbc2fa3e14", "c0ffac240972df5b", "fdd9075921aa16d9", "883ce2fdf1f23e6a", "c1af77afa9784d04", "87a71275034f4ece", "b5daa87180d6f0fb", "64ee21f11ae314f0", "7268b529761ecaab", "e930cb791289d6e2", "5862d0aff340d989", "3684371619babcee", "8a055db6c0cd0700", "0e5480a1481d4e86", "f925e5b4df58e2f9", "65474477d1676c89", "bbd40777011ea058", "1496ff5e33ebff93", "6b279c605c2dbaea", "9304cf40459c510f", "9ad1b2309320d508", "de85aef68c95272c", "598eb58c9df677c8", "27bb92dbec154c8b", "2193ae42f5ae473b", "714118affb143ef5", "ea5a06d79bb87882", "d038773aa8d356a8", "bc40dd44e78b0b72", "0b1f0cee22f20f7a", "b69705cbd7cd64ee", "81dbe87ae00403e8", "df71d92fac2cb63e", "274c13282b522423", "90ac82dee1889716", "c9e23946df59ed2d", "b7a75ccacfc840c2", "094da237da796740", "532e5600b42398ae", "c34f0640273433b1", "bfc64f51ee086250", "c064959f6b6733fc", "6c2d355b8a7b6bbc", "4f1477d658f6bf79", "c1ee40b12e585d5a", "f4f123469cd94a14", "d8594d5d852f6c00", "298a6c23dd6f5d1d", "22f7671424aea758", "5c4a61c906c974e0", "b8a2f44ba8d2919a", "19dbbfba1dbbd485", "20fdcc194d25a2ef", "693d78dc66430f07", "55942d425bde4ac0", "ab1778d998d9d3c5", "9bc566dab41da399", "327623ec4c8f0884", "7382d9383ee95e58", "5ea32ed810758c88", "189f7ae6eedf9ba2", "9bfc5b38cf856348", "2b9a91fc999b40e9", "b87d8253ae377230", "ebab145eaf250ea5", "2b4182dfe7805f42", "9c30917759bff2ba", "35fa9860e0d1a20e", "8bbfe8d415fdcb49", "2738a8bee168b405", "0d9a9693bef49aac", "6a1f78c5bf245e23", "a06fcddff9dcd3c5", "687fd9b17ee5b687", "e391184ba2ba5b61", "0a0c15be4f5337a5", "b6db5973f7b72d9e", "17c4c4b910f643f8", "9ab9b734af86c14f", "6cd7f7521b97842a", "9cc5c6e4912adebc", "a4c3051ac216b7e4", "438230711463d9e8", "7853ef7ca786be7b", "fab017f82ac4c6dc", "7923f937c16769b3", "3b728b9e39a1726f", "4b18ec6a1fb28ac4", "1e8efe510bb60835", "187dc5760980cf54", "57fe90b4ebebd5dc", "9bbec669f7366315", "43778f417cf8da8c", "9fa4aa6de17a63cb", "5653f4381278ec06", "ac160875b80a56f1", "df449b5288b32f7a", "7b5b223c78f6b072", "0496b0caa73349e9", "06455f64b7be3ab2", "5066e730bf2bfe49", "e5e4c21ea740f8e0", "ae6176d8ca5bce36", "1ee2ed887b416051", "865ccb2fc60a85c8", "195815d50452d84c", "a8dd85fc3548ca2e", "1fa499292a7cad4b", "b301246135bf2d59", "3fd16d4c0e03463a", "04d5b8d31b7a936b", "0e91f1d753a3426c", "fe3f91aad4a81bcd", "a28730a69061ae27", "c9b3cab5d83943d6", "560a2a0bdbde9f29", "041c756e3a2446d9", "3184805b97300495", "f6e21ee5afaa14fc", "aa7583a2584a59bf", "d5baf525bea34512", "1e9f3d61f4b80a8c", "e0575a8021ac1f79", "1a71645e56978702", "e887f7cc8986822b", "55b686c3960fdf31", "31bc7a0a0f4b34e3", "9492c18c7d42deca", "e4c7b6042ecf4eb6", "5728c91511299606", "119b57f993f542a6", "49c675f4691027c7", "68581e79ef31d3ad", "0d0701c0670c2833", "0b37601fa730c7b5", "9ac300dc1da792b4", "fc89bcc96b85a49a", "bb3f801560655a23", "69c669646d514aab", "36c5e8c793c3524a", "06acd94533639bd1", "6b4d26e709715f69", "4b83ae35be1c3b66", "4b1ade5eea739ae1", "eb983da6baa6ea18", "efb78f45b1513eee", "b173d78f78d632d8", "13adf11641889685", "379bcad611667ac6", "6716686438cd83e1", "066fe6028d965218", "63197010c3aeea76", "937e2289d187b659", "36cf4b5dad718daf", "65211224772a05b5", "3800eb870bcbc9c0", "4461b85aa22f7049", "650bb1b58c3b463f", "c09697e8abc62eca", "f71ea4eca785f1c2", "8a32fcd18b182ed9", "b0d9b7ebfb94ae49", "580baa6554582ab4", "f465f6bb0a38e62e", "5158310ffa3038ae", "ce277fa7678784b0", "71fab486a9654664", "7f7c64ff508412bd", "6df5c7bbae1e20cf", "beeeedbf49bac19b", "9f3a98c2a3334cc9", "5b67962f725bed42", "099e720fd3cdcfa5", "b5644e04f31ce770", "2d54ac0add625505", "b7bab61afd4c36e8", "6edf0692f07f3e52", "871b237f929b0672", "36ce9a321c6b9a92", "9a24f7747a7bcac0", "0870809e931a75ec", "33d1bb7822bc56e3", "f0483a71e9000f9b", "e3e9f62d945bb593", "930058095ed5d5df", "4344ab87941d6604", "4c4c8be96d3d2fa7", "67a813d10ef411b7", "c69a4b2ea14685a9", "838acc65d7793119", "1089c987623605eb", "c1ed16e5f2e7cfa0", "fbf0d101cd2d27ad", "0161c1c0f0206ef0", "a839832eb4ac9145", "644e7873d18ade34", "e09cda0e7a9435bc", "1a191efecad556d5", "526c4395ccf431c6", "c8a345d786b4448d", "79c4c4c34c438788", "caa0d65b02804338", "8f0f9f6aaa8bb923", "f97b5d18c29fc134", "e254de8b4e287c3c", "0d2c0de5540a98f2", "6c580e8348f67087", "c9254a34b25415d0", "3b9d55b148bc2ef4", "99759b667ffff767", "086c5c3f41cc4cb7", "52132a8125ff67fe", "dae03a337c50611d", "485e6936fe1fd67c", "1a2ec1365495b916", "1fd782d2c1b3e79d", "d78389924c5ce563", "445a5f711843822a", "3ff558b75ec65950", "72072c31dca6b754", "e3e9350573881021", "f5b047054b53ce83", "e00f05326fe82ddf", "0e2e3d9e0af5b20d", "affe70175f2bf2fc", "021994a891d2736e", "a876fc495b909810", "2021f1cffa1861b8", "e3a5a4d135710d98", "226b23307923ebff", "a07b6827d0db41fa", "e46768cf45daedf4", "b6bdce5fe69d4f93", "17500fdae35c6440", "26d28cb00edbbb25", "d1652832e82fd4f0", "67ed34e61bd486db", "2dd178e62f827afd", "ca6598c47bdcf733", "34fc7beb6490188b", "db074ef874ce8c83", "54b5147d359f6bf7", "2eaeda05d0ee807f", "44685ce82da6773d", "3aed55d36bb91250", "27853f91b3d438a8", "e3379b5b588a747d", "52408b46d0213a91", "fa2f022ad7ab2ffe", "f70a3df3a8317ff5", "476791d10d520e0b", "4e0be32bcd2addea", "afc232d9956619cb", "4ccabff8ea4e6f9d", "394089f9006b77f8", "805bb1a769675384", "5919651a37fac0da", "48966714a0027764", "ccb856e26a905226", "dc5d94e75cde5f09", "faae4e08370ecf78", "81eeaad3f1071d7e", "ad728dd4620939e0", "c16f2eb2469ea3e9", "6efc921a98f73c72", "3174f6a398c7bb45", "e88594051f998496", "a4dc6c53f97be099", "5f185337025d8dec", "5c6cc1c207cf65d9", "6612a28a332e8ecf", "0c2d82959d272143", "37325a0fd3ce30fb", "c0e8de6555245819", "1404f1a9e46a1e18", "0f8595b8c203fe39", "8bd7095b3b41883a", "317cf33362de1707", "4fe3e30b907fc8db", "bcb48de8fd340343", "71873bf9439bc11b", "f301df4cf014317f", "22d72546e708763b", "4fd8be0ccb118d1d", "865716ba417887e7", "b345e59e6c37fdba", "29992876ee223430", "657b992cc0d78981", "33dea54a6a7cba6b", "c06d003732711545", "664ac7a96cc65059", "3818f1f40836db19", "4c0a314700557008", "a7faa25ce9a88ab6", "c2c3b78fdb6e3f42", "5eca828ac88a1535", "6e323e455e8f85ba", "c541e9a47216e5b1", "7c94fb88d7d20d80", "750864a7b7053e76", "4873abc0f03321b7", "da233c542aa1692f", "3a392a54158956d1", "b4006ed77dcd5af1", "a2a6eee010186779", "396ae634c55770c1", "23f07010f3a025ca", "d129bf2e2f938af3", "d81ad7ec8f478cbf", "991f0a351efe5732", "20aa4de68a99abad", "e66df17b10d2c9e0", "1d130fc6fa4ad427", "8f6df2c66a3b5a91", "c3a8af8da8bffc89", "367a749a655105db", "453776ef7ca874d4", "19bf52427bf24127", "fb7d5289bc8f5592", "5efe060189402a88", "6c6cbb775ba861a0", "d9c8fe348bcd3960", "92ccbdfd9a695345", "4b226e00b1633f35", "08731211db4966b1", "acab3cb40119bd90", "a9408d83458c088e", "9bcf55c30f8fa4e1", "f48a1b3a0e50f1e4", "e4f97794455d431a", "207ebac96bf2fa73", "c1d5010bdd49b132", "2974c1d828659836", "28e7bde28b99e7e9", "8c4a1db0133dbd2a", "3f60c813096d97f6", "e007f2265b63d774", "7ea8ca940f12ec9d", "addec57241fc83a7", "d8dda42f255b7e0a", "47d1d0029111c4a1", "166285d70a6601c5", "a55878e44d55dd31", "505c0dab328a33ed", "2ae44fcbb42e9eb0", "f840cde1bf0b92cc", "d23cd671c27f94b8", "a9c8f3834ec183d5", "dda2bae79b8213eb", "e847332dc95bdf16", "2d4835a91569b788", "deb18f4c2cba787e", "27f6e6bb1a042d36", "12d9f0489413cb71", "4a14f4dd7ea72692", "4c62c0d3b3b2641b", "acb276d289ea4710", "a37070b402391f02", "f7ed89699b6f5832", "49ebdc32a13c0c26", "44364ba28c2dcee0", "540150c263cadf7c", "94094400be96c2ca", "8887a1e8cbdffe1a", "c383fa0c695690e3", "b381329930447a03", "d3c3ea0e9d102ef4", "f8829898de483ee1", "a16a1135770f1c1a", "b04a32cde77af0d2", "16229c46e55ccc95", "2f63e8aee32de357", "1f48dc444032aa26", "1a0cbe5c7ceac281", "819c77755b0a6e87", "f0ceed631cf2ea28", "d023246c8cc79e36", "9f1eb9f07cc438b6", "9d10449112b59bfe", "9b63878eb51a4353", "fa32e844e4550fe5", "5d2c3c5e3cb8dd8e", "c2e8330ed56be970", "8c1756effadd59e9", "dc017f66143eba2e", "b4b0b8aa7c3ee8a1", "e352a5b22a49c134", "3cf0ea0c58ac7f48", "f159bbbbb8915662", "d0f21350a1e2e8ae", "be7e311705e0d485", "e778084504e6f6f9", "68159c2304965fc4", "8d220abe8fc4a421", "5b240458ae8170cd", "d0e2a9dc71a3dc80", "cb454939012d222f", "aa8f75e5ed3fddf5", "1e906df0e09d6a91", "e2ac5387b8e56d6c", "f7cb547dda477d4e", "d5daa67fe2e1d7ad", "652db98846cca95c", "fa72acc180406c16", "425f90995d59a9ec", "a1852f24fb505a1f", "57972a766cd5baa0", "9eb0db0c5e965909", "24b988c013cf5029", "b987b844ed9076da", "924a09d226ba9c85", "ff422e22ca0a5424", "1c1123f3f4502d4d", "96b35321f8d00318", "9aa684dc816fe747", "32d7e9f99b142f25", "a877c0fbb650351b", "55e2bfcd55c9e6ea", "a2d0b90c3fd63e59", "115782e987c70e33", "1eba62d46cfd57cd", "8929113a42f2a7f1", "b6af183e579f092b", "8cd96002929bf09e", "39bf8f61352f9284", "d5bc05e165f5a202", "ccb52bbd13db07db", "18e3964b3da5fb8d", "19718344f593d4b3", "66e20611095bf5a2", "2bd1885337e6cc24", "7f5f49c1f838e29d", "ab3ce74322fa2ada", "4a59e19abc01476f", "4fe9ab585dbd8cee", "6a3a12b302f243c8", "5c6202f3ce034bd5", "460fb0ff9eb7fb82", "34109905e18e9627", "a10320d14cff0685", "cc9c5384d7808261", "559f1456baa581e7", "aea0be67a469f91b", "b01805cc39a8d1b4", "1846c4c352fc4a8d", "064f17bf5679be12", "e609a6b61285b235", "c3b3923927e3257f", "89a2fe761019c549", "abeb08f6bf028b88", "5d51ee0e7165c609", "5e75453dcd66c550", "6965c65c23c100c9", "288793ff8e038b95", "44c800d1eda1956a", "4d0921bf277d52f1", "49c85d6193426a55", "92786e1edf181442", "eae7959b48ad85de", "47608c60a0770f76", "cc4c96a8bf44ac5d", "a15f89ae22abcbae", "6381f3ee93317898", "65dd076247bdc28f", "78158e66f372c764", "b0ebffb20fbecd12", "4e66fb21f694ef6f", "ca7cdeae45a175f9", "1c92e211d05d940b", "6b692f66b957a9ec", "40bc038d1812b89c", "ef9e58f7709bf331", "7e8a8cbd85f5e1cb", "cec5141992b90e09", "5b3738557abb459f", "29ca60340f39e2bf", "4f97af60bde8b387", "fccf259658cef7bc", "09ff66646aa541f0", "37cc8e9c73fe27ad", "e53ab31526e8a03a", "aeade05df87d7705", "462cd84c29b29e2a", "0e45a591a397ccc2", "c615694ec4cdf038", "eeecc71fbbe85afe", "cd54a101e712fde0", "0fb6b538f347cf5c", "9ff38c6b4b743925", "02144c3cc7e08eef", "a5b6b57f5c50c2a7", "150d3aabc0d7b563", "35ba3c481d209030", "47d66bb891d3ec81", "5274775352ea834c", "7bf61d7940e139a8", "455c0cd3e6c18394", "18b78ea7e72da382", "60c73706f2c4bfd5", "98e07ebb83674b40", "8145d46c2eb36488", "eaa7e95147132d66", "0572ed6c0cfc1ef1", "c898c2d791c9fe73", "26e59dcd666353c9", "b77445ef4c0381d3", "eba036a15c470d62", "e87207c3f4d56a58", "35312f9cddebf0fc", "c97d14ceca3b9644", "2ed42cfde43a5e41", "c74a319888eef439", "a2c3e0e0cb046db5", "50d43ca73a19bfe0", "eb385a4e7b0aabb5", "6a64a6f4df38a517", "1f5f9b98bfabebda", "e882c0b60e6db59a", "c2d45337e81c0189", "a3e81ec1a2c1ba04", "c3a75ac966b09bcf", "5e9131749e4fc432", "4737d2373fef1fc2", "270c5e49cf5a28b3", "cadad417b47dd212", "5419f7bf9f923a7c", "976754392794d214", "14a9f1debbfe634d", "b41b79aec19c95f0", "0e9733c72579b519", "f0e5bc836a0c6dfc", "85270b77fe7e2467", "6934eca48a1451d8", "2fb37c41350aae6d", "7fb7f491523330ef", "d7eeaabe23c02624", "e210cf80b9398b13", "52a9c0df7ef14337", "7ada8b9fbedfa768", "d2763a1f12386b7b", "c120d41814c18c91", "c325219e0fcc513c", "255eda782bc9f642", "6f016c601486c71d", "7660ea42f6386817", "10d4c3060c5ed2e0", "e09f493a0d64bf4f", "cf27b4b823b7c1a6", "c792f43d99a9bb8d", "b44a79afc0d0170a", "cac7364a1838a987", "b92a65357e052cb3", "9d07c135b7b9c5a8", "d0d8f5956c107407", "8f91d98df945ebff", "52a1de7cb225450f", "a53c8904ae356ac9", "1e65deabbc79a0b4", "e5715bbc73bc178e", "360ba3a56a1df3f2", "53dec8e374fd892c", "faf30cf54dadd23d", "cad7777d92b5e4aa", "541dd6e4ff4e585d", "db605223b25812f1", "987d3e6bc36dc403", "8b4a9be294817b7a", "5946417add1d55bb", "c4067e79d01d19a7", "3ba39a46bc8c63fa", "f57e5945b57b7063", "af0dd412dbeb39f4", "51c0ea487acb44a1", "281ba26140a75fca", "5f8daed9082b413d", "05a17d7a56d7ceb6", "ff151c2fe896a1bb", "3c71389a3fd7a78c", "8e72628958606042", "cfc085f08fc9388c", "3f99c51de52c3b00", "99a442b2d6d9c380", "911cf30691fef46b", "20b086b94763c951", "5f9669d68e837d34", "3c0e28f287c44dd9", "444c063df4452914", "32d372067255ad24", "f58850e0cd2b4df3", "dc4c709cabf8227a", "a761cd96b9fb9222", "bbe915675aac89de", "cd6a05944b5de2cc", "5cf89c785fb94498", "7121973756bbc29f", "6de3446a6b399585", "3ff6141efad00a6c", "02401ccdcd64b04d", "7f2ca9de19fff544", "e614ad4e73039b1f", "108401c1e9dbce2a", "6dac2da7f938eab4", "d2f527d0a6add79d", "0ad2a3cd3eea1381", "24463897d272edb5", "ad783b42f46fb62e", "b57348e4e4279a88", "ec36d8773d01b206", "af006e0e0be80b9c", "bd01ac57eb26215d", "e73c4477e24eef8a", "6378438655ea508b", "406c4d620e19394b", "a24eead7ed39374a", "5380662a164863d3", "c90145f7b9f8796f", "e63f1e3642e0724b", "5162314b4bd31efb", "3ba4570d8b2a2c4e", "f1b9d2dd365cbac1", "0049caf6ab4e67b4", "408f845adcce584f", "3aaebf0d2a7edc8c", "225738a704b4eb2a", "d23c4962fff3bf9e", "44549c51d0144077", "b0cf6c90b95bb0b3", "02fc2531055b89bc", "ee03f1d7c4601949", "a2254bc1702d8966", "cb2d9128803237f6", "9fc5ee674492058d", "a933030bbe189968", "d87acc45971fb2a5", "365d48059beb69dd", "f463fabd0c4e7d15", "7ee20ef15a1299b1", "86074d5ce9cf0608", "aea902b22198c256", "3555c1a2235608e7", "f69173210bc67b7e", "2b6fb3bb5ff57537", "7a332ab012b6d02c", "a34bc82fcf7a0574", "8c0bba73c8de7015", "4304efb6dda898e6", "6f57d191f1f9ac98", "8a1e4ad9107b48e4", "09e877fde681f482", "ea0735dc1d759715", "093b8e81ddce548d", "21560bb4719bbc30", "3e29864c5d10312c", "44402290a8a54e5a", "e1fae2c2b030509d", "62c9aab209d26b53", "aea1b8341e650967", "e4354329de57af37", "65b2d424fdfd29ea", "6987d0e8d44ecb73", "5e97123d9ee319be", "48edc7870ba3185d", "39991664ee8d7bf8", "8bb0c439b223f85c", "88e244efa60f8e91", "ee3923a7042f8b19", "c55c6b61eeb32e52", "2e46540dd2f5bfce", "f109fde803136f59", "0a9766a6eb6bf1f2", "ea11768b266d7143", "0a9bb31444fb6ec0", "b077149e399ce22e", "47dceee7f031b711", "e667c96ca5580a1a", "7847d44f904c5611", "9d4aaff92b25df33", "6c31d6a260cdc252", "e68658d0bc65b329", "e9e287cc0ebeb8c3", "d6f54faece5e5dac", "eab01fcc4c79509d", "5ea6fa41313430b0", "f8b9b2c6280cc256", "a3f77d52fde0dd7d", "f21535892383fee0", "a9a3cb6fad92db56", "05417c64e0dfe7ad", "3b8ce442467de4e7", "68e11020ee27aaf7", "9b4673af0f09642e", "b680ba700f1dec02", "6e5fa3efca23e52d", "7516e23747ffc4e6", "59958761cc78e7aa", "1c4423590a6ba5c8", "b20c2bf2acf91358", "a8d6f63171423e87", "453f4977e5955d2d", "7e5e0e08c6ad9073", "5ebf69f927a902f6", "fccb0645fd418f4e", "f96e86689d6f6650", "70f02e42b7682fff", "d8fad90239bee366", "aabf38c3368aa5e1", "afd03f6611af7777", "0a127fb15fe16d96", "ccf766a08c8e991a", "4d833b7031ad0a3a", "599655d2edb84a3e", "bfa867ea9ac18d6e", "21e13f4c9e625041", "2b131be89cfbe8c1", "2796a3c190fa9e22", "5a8bec13e46e7785", "83c614fd45b70a2d", "411fe14d95e5b673", "40334e98fed3cb70", "1d1a4b884a31f5eb", "6c5c297fed10ff96", "347de0a2c541287f", "eb3298c7afaeb488", "b3f290dd69db9de5", "1121331562c20616", "2c7c3df21f400643", "8d9e46a2e660d3b5", "35eba79ada8465fb", "e6ae36d661758990", "cc6c6310117643a5", "f5b9b03d136c6209", "faf59ab06db6a4e3", "a57b701960ff0aa8", "65e27373cb573119", "80f52c1b1bfd9496", "bf4ee14203ea273f", "5c43d18dbbd15c4e", "5b050c91e360e9cb", "0b7c499320a79af9", "5f7207e7bf22d29c", "f191e0c35592a17a", "3a7b412c6f641752", "5d35b9e5ac9acb73", "a0fd4f88ac73d9e3", "7c801a078eae0842", "c35210107f83bb9c", "6f27608517dc7c8e", "1c5daae56ef93a7d", "48b1801ab62134d8", "5f91ad46f69a7880", "b9de98a4fe9254ee", "38699571a2880be4", "8229549bc144e894", "0819b9afcfee1037", "fbe7e067239fb0d2", "ecceddc250c18811", "662719b322d7c7f7", "1e8c62d8ba5c8380", "25b2d84b2e1af597", "a63a1a796beda39f", "3085109d24c36208", "06050dffa98d6966", "64235181b7b6ac91", "3839549ebb5af16b", "ac1fb95ff46cd1f9", "0bea4aa937053ce0", "0df4f675b179ff99", "b4db0002fab6912e", "153008ddc6fdfc7b", "3f0ada2facc48ac0", "ed8a73a0a98f002f", "8e48100c8de99b33", "c955e25ff92c2332", "d5eabb4a7adf12ac", "10d44921e0d8870c", "d9c4ef830dea9907", "f7600052da10a92f", "bc4149b6be6f1876", "97c3d6197c878626", "c8195799824c9a66", "8ded7684d181eaa4", "21786ae0085b4c1e", "c7be609a596ad974", "caca0f8805feaf4b", "3a653884675cdbd4", "12bc8aac649b8f5d", "49b402119da29b76", "a3f51dcc1074bd30", "75197cbb5bd63451", "cb861ec61198bae1", "11cbcb926a589b4f", "1b6cd9b1e3066a79", "27c7f0cf1752b671", "e1fd588802e8a700", "e0f998c9e588a22b", "471c82d0fc09163e", "000f0e34ca3b6316", "938c21874eb0e0dc", "92bb4134f9b6dda7", "efb85031e472fa4d", "d138c42d1c51fae0", "8a8ab4b9012842c0", "20c2b76071fbdd57", "7de9b4ec1d3740f9", "d5274887595665d6", "da5c9507d2d2231e", "ff8ea9d59aa5ae37", "aac84a746d048e4c", "cf55d4417ca745a5", "efeb11db9dbdf537", "3e5498ab76bd9995", "9f7019acc389d810", "357a9c3c46ca7388", "9d619d8f31ee61b4", "ed2612c8925cacd0", "ec5e27f9df67eb57", "02c26eceaa4cb23b", "2601547ff9bb5518", "7e88b5e2c4ec60a3", "fa26fd650913f9a5"]', 'A Checker', 'GP', '2027-01-01', '2027-01-04 16:52:23.500741+00', NULL);
INSERT INTO public.languages_uploadedcatalogue VALUES
	('es', '[[["Continue", "", ""], ["Siga"]]]', true, '2027-01-04 16:52:23.490711+00');
INSERT INTO public.lists_heldlist VALUES
	('3dbf9a4e-626a-4251-be70-066ecf4000a1', '\x67414141414142724f38354767514f66444d58343569737935426a49305f2d6870554b37383977736a5f37595149664b414e796c787632666f5733487a6b596a4351764f58533347754936564a776c41394e316550377742355037323459356f5f6367524b4b63374346635852516343704b4b3047436e715772425851482d5346634a6871697a555435765a68786433614b516d7664725f694d79477746497033514b4f50417a7433796e375455506568495f726d39796f707a71326d7335465f3838717436594151335745437a34707166775631484834514a714d74594f6959736b6d5972634f6363396c464b353433674f43437949365663704c316f42543448385f4c6b7a4f6344714b76664a567a742d66374c304347757a6a307867383938434b4270707a77733050374a4e6a394132656173586e454f704f4a50422d647a58554865446d4e6f473845654834705a5175413265336c5137715167756457667970595775566748365f4931444e365a6b73395f704455693973326e6d784639426532365449475666776267356952456748384457666533556b47787877467430676f453277667062696b38556d2d497053387955434f5037656b475a59595f6c4833514348346132456150534b467632743452596c52595a746d5554436b64583534784e5f506e765174504130773074626c755265446e7a68577a33574b70564e7830446979434a456f52477a7054616435474763744b5f7252456b686d423849675165774759757238587263696c5a5a524649395363554f56427731622d633977776437524a32466b4a41715652376f3035386e6e6a3469776830674e587252594f5236694f5f6943735243785f524965395158585030706f4262462d57422d424b43584851396c7944584b5461563069464479626d71536a3533433048366379566c727844736f465845497348566139597a71656963364c4a623770637a33327331454a5f515f4f48376552334d5a357769325775545530304d4839513d3d', '2027-01-04 18:52:22.828349+00', 2);
INSERT INTO public.lists_listmapping VALUES
	(1, '{}', '["NHS number", "EMIS number", "First name", "Surname", "Date of birth", "Mobile", "Address", "Postcode", "Sex", "Ethnicity", "Height (cm)", "Weight (kg)", "BMI", "Diabetes", "HbA1c (mmol/mol)", "HbA1c date"]', '636df2c4-15f6-4645-bff2-443e9aece399');
INSERT INTO public.otp_totp_totpdevice VALUES
	(1, 'Authenticator app', true, 'nHgurP8T3ADK90LIURgpc0hZga6LC7Lpf7zuPKcli8392i4OqjzDmwy8rdzbdl/j', 30, 0, 6, 1, 0, -1, '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', 0, NULL, '2027-01-04 16:52:15.866712+00', NULL),
	(2, 'Authenticator app', true, 'jMt7YBEP3YU16f1HyFWuiqLUdn64HohVTAyzPehJVDmA8938NiVZCuVc81h5tQlR', 30, 0, 6, 1, 0, -1, '4a8c1663-a587-4259-b5c2-156253d82cb1', 0, NULL, '2027-01-04 16:52:16.596367+00', NULL),
	(3, 'Authenticator app', true, 'XdMIFTim20d9p71t9A7MeUAY//HayOtwburrPlfSyj+RedPTTcmNu4GNPjWCAWYQ', 30, 0, 6, 1, 0, -1, 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', 0, NULL, '2027-01-04 16:52:22.752185+00', NULL);
INSERT INTO public.practices_apitoken VALUES
	('02e6c64b-8bb3-4545-966e-0e61b233ba41', 'System', 'ee9bf558fc51728256f1e3092650db880c8b327fb3c6dc9439b89a40ceba45c3', '2027-01-04 16:52:23.540088+00', NULL, NULL, 'a8e59f23-f518-4f03-ad21-8b09474a22eb', '2028-01-04 16:52:23.539943+00');
INSERT INTO public.practices_decision VALUES
	(1, 'blood_test', 'Rang', '', NULL, '2027-01-04 16:52:16.525995+00', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '8515a8cf-39d7-4013-80e5-b7040f36234a', 'c63630ef-1e60-41d6-978d-947174e0fb79', 3);
INSERT INTO public.practices_identity VALUES
	('8515a8cf-39d7-4013-80e5-b7040f36234a', 'Ada', 'Okafor', '1969-01-01', 'LS14AB', '07700900123', '{}', NULL, NULL, '', false, '');
INSERT INTO public.practices_measurement VALUES
	(1, '2027-01-04 16:52:16.126778+00', 'height_cm', 175, '2027-01-04', false, 'self_reported', NULL, '8515a8cf-39d7-4013-80e5-b7040f36234a', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621'),
	(3, '2027-01-04 16:52:16.126778+00', 'waist_cm', 116, '2027-01-04', false, 'self_reported', NULL, '8515a8cf-39d7-4013-80e5-b7040f36234a', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621'),
	(4, '2027-01-04 16:52:16.20753+00', 'weight_kg', 98, '2027-01-04', false, 'clinician', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', '8515a8cf-39d7-4013-80e5-b7040f36234a', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621'),
	(5, '2027-01-04 16:52:23.296626+00', 'height_cm', 175, NULL, false, 'record', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', NULL, '7be09a6d-c472-46fe-b5a0-febcaa84b0e9'),
	(6, '2027-01-04 16:52:23.29668+00', 'weight_kg', 104, NULL, false, 'record', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', NULL, '7be09a6d-c472-46fe-b5a0-febcaa84b0e9'),
	(7, '2027-01-04 16:52:23.29671+00', 'hba1c_mmol_mol', 44, '2026-12-05', false, 'record', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', NULL, '05a20009-033b-41f4-8d56-ffc3caa7f84a'),
	(8, '2027-01-04 16:52:23.296735+00', 'height_cm', 175, NULL, false, 'record', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', NULL, '05a20009-033b-41f4-8d56-ffc3caa7f84a'),
	(9, '2027-01-04 16:52:23.296756+00', 'weight_kg', 104, NULL, false, 'record', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', NULL, '05a20009-033b-41f4-8d56-ffc3caa7f84a');
INSERT INTO public.practices_membership VALUES
	(1, 'clinician', '641f2c6a-3b71-4a48-8dfd-29c3dffeedaf', 'a8e59f23-f518-4f03-ad21-8b09474a22eb'),
	(2, 'clinician', 'ec0a751f-9bc9-4503-a0ad-cc06e9e7031f', '636df2c4-15f6-4645-bff2-443e9aece399');
INSERT INTO public.practices_patient VALUES
	('Ada', 'Okafor', '1969-01-01', 'LS14AB', '07700900123', '{}', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621', false, '2027-01-04 16:52:16.127169+00', 'a8e59f23-f518-4f03-ad21-8b09474a22eb'),
	('Ada', 'Invited', '1969-01-01', 'LS14AB', '07700900123', '{"nhs": "9990000018"}', '7be09a6d-c472-46fe-b5a0-febcaa84b0e9', true, '2027-01-04 16:52:23.29261+00', '636df2c4-15f6-4645-bff2-443e9aece399'),
	('Ada', 'Raised', '1969-01-01', 'LS14AB', '07700900123', '{"nhs": "9990000026"}', '05a20009-033b-41f4-8d56-ffc3caa7f84a', true, '2027-01-04 16:52:23.292699+00', '636df2c4-15f6-4645-bff2-443e9aece399'),
	('Ada', 'Unweighed', '1992-01-01', 'LS14AB', '07700900123', '{"nhs": "9990000042"}', '0b941b08-cf02-48a3-8e24-7e6d64debbf0', true, '2027-01-04 16:52:23.29278+00', '636df2c4-15f6-4645-bff2-443e9aece399');
INSERT INTO public.practices_practice VALUES
	('a8e59f23-f518-4f03-ad21-8b09474a22eb', 'Riverside Surgery', 'riverside-surgery', '1 Mill Lane
Leeds
LS1 4AB', '0113 496 0000', 7, false, 1, ''),
	('636df2c4-15f6-4645-bff2-443e9aece399', 'Hillside Surgery', 'hillside-surgery', '1 Mill Lane
Leeds
LS1 4AB', '0113 496 0000', 7, false, 2, '');
INSERT INTO public.practices_review VALUES
	('8515a8cf-39d7-4013-80e5-b7040f36234a', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621', 1, '2027-01-04 16:52:16.126778+00', '2027-01-04 16:52:16.126778+00', '2027-01-11 16:52:16.126778+00', '2027-01-04 16:52:16.293497+00', '2027-01-04 16:52:16.293497+00', NULL, '2027-01-04 16:52:16.525995+00', false, '2027-01-04 16:52:16.535963+00', 3, 7, 6, NULL, 1, 'a8e59f23-f518-4f03-ad21-8b09474a22eb', false, 'c1319798-0c62-4205-ccb4-5309a6aa7be8', 'risk at or over the blood-test threshold', 'blood_test', '');
INSERT INTO public.practices_searchterm VALUES
	(1, 'adaokafor', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621', 'a8e59f23-f518-4f03-ad21-8b09474a22eb'),
	(2, 'okaforada', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621', 'a8e59f23-f518-4f03-ad21-8b09474a22eb'),
	(3, '=1969-01-01', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621', 'a8e59f23-f518-4f03-ad21-8b09474a22eb'),
	(4, '=LS14AB', '84eb21ac-e8a8-4b0b-aba4-d38b45b2f621', 'a8e59f23-f518-4f03-ad21-8b09474a22eb'),
	(5, '=1969-01-01', '7be09a6d-c472-46fe-b5a0-febcaa84b0e9', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(6, 'invitedada', '7be09a6d-c472-46fe-b5a0-febcaa84b0e9', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(7, 'adainvited', '7be09a6d-c472-46fe-b5a0-febcaa84b0e9', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(8, '=9990000018', '7be09a6d-c472-46fe-b5a0-febcaa84b0e9', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(9, '=LS14AB', '7be09a6d-c472-46fe-b5a0-febcaa84b0e9', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(10, 'raisedada', '05a20009-033b-41f4-8d56-ffc3caa7f84a', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(11, '=9990000026', '05a20009-033b-41f4-8d56-ffc3caa7f84a', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(12, '=1969-01-01', '05a20009-033b-41f4-8d56-ffc3caa7f84a', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(13, 'adaraised', '05a20009-033b-41f4-8d56-ffc3caa7f84a', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(14, '=LS14AB', '05a20009-033b-41f4-8d56-ffc3caa7f84a', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(15, '=LS14AB', '0b941b08-cf02-48a3-8e24-7e6d64debbf0', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(16, '=9990000042', '0b941b08-cf02-48a3-8e24-7e6d64debbf0', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(17, 'adaunweighed', '0b941b08-cf02-48a3-8e24-7e6d64debbf0', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(18, '=1992-01-01', '0b941b08-cf02-48a3-8e24-7e6d64debbf0', '636df2c4-15f6-4645-bff2-443e9aece399'),
	(19, 'unweighedada', '0b941b08-cf02-48a3-8e24-7e6d64debbf0', '636df2c4-15f6-4645-bff2-443e9aece399');
INSERT INTO public.programme_filepiece VALUES
	(1, 'responses.parquet', 0, '\x50415231150415800115664c1510150012000028b52ffd2040550100d80000000000004b400048804a49004c4d804c400000000000004a400600600890110c06725b197181231506152c152c5c155815001558151015041500121c0000005801030d88b4306a0b21fe3b633b8fce264065bd09001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155815001558151015041500121c0000005801035805150415b00115aa014c150e150012000028b52ffd205865020002c510189027cd0100ede1b6b5ad192fd76ebabbbbbb5de7dfa7440a35427e408d901afe40f5c8522b5061182299e4dc4f489c3b4c72a7fe523dc38ad62fa866f68088c87f1001005ac484021506150a150a5c155815001558151015041500121c0000005801035806150415ee021588024c151c150012000028b52ffd20b7dd030032491a199025d518f8b521c22d2001b244f8ffffff392254ff67fc49010c5153ff30a9b736d13ffca3ede12fd0cb3d821a41ed3f187a584ab233027a26d9c091c25c2a3f00b644857f1c2c96c054ce645aeb4853fa07149416a4a93a3f715033193cff707017d95a84fd050105002c828c399a4d82a6599c1631a11506150a150a5c155815001558151015041500121c00000058010458071504151015224c1502150012000028b52ffd20084100000000000000e065401506150a150a5c155815001558151015041500121c00000058010158001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155815001558151015041500121c00000058010358051504151015224c1502150012000028b52ffd20084100000000000000005a401506150a150a5c155815001558151015041500121c00000058010158001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155815001558151015041500121c00000058010358051504151015224c1502150012000028b52ffd20084100000000000000005d401506150a150a5c155815001558151015041500121c00000058010158001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155815001558151015041500121c00000058010358051504151015224c1502150012000028b52ffd200841000000000000000041401506150a150a5c155815001558151015041500121c00000058010158001504159e01159a014c150c150012000028b52ffd204f25020072c40e15a0a52d06f0e4d75aa0ce221bd5ffffbf14663977a5b812d11fd8a11d978a624e522d4425fec44a444461da3fecf02473f60b76bb07500dec3f0401005ac484021506150a150a5c155815001558151015041500121c0000005801035805150415d40115ba014c1512150012000028b52ffd206aa5020052c5111890a7e9b884b4b6175a06956b9bffff826746aafff937700a4d56defa03864231a17e40afb022598a0ec73810e2312add4f40a4438cba647fb1de818cda2fb06636415cf90f0203002ce4615ead454c281506153815385c155815001558151015041500121c0000005801040d055505050500550555055555555505555555555050550000150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152c152c5c155815001558151015041500121c0000005801030d866d1806601bb061d8b66d18b06dc3300c00150415a601159e014c150e150012000028b52ffd205335020062c40e15b037637d8d9acb32895591b54f922410d51c6a21058bc91f00876a0baee2a0b4548f692c7f0261a94c4b767f39ccb410de2f1ceea2a17aec3f0402003085d62226141506152c152c5c155815001558151015041500121c0000005801030d866d1806601bb661dbb66dd8b66dc3b00d00150415701582014c150e150012000028b52ffd2038c1010021b0726891edbc3f23dbf97e6abcb43fd122dbf97e6abc3fe17a14ae47e1ba3f105839b4c876be3f91ed7c3f355eba3fd9cef753e3a5bb3f1506152c152c5c155815001558151015041500121c0000005801030d88b4306a0b21b43b62338d8e24406535090015041580011592014c1510150012000028b52ffd20400102002b8716d9cef7db3f21b0726891edd43f333333333333db3f986e1283c0cad93fc976be9f1a2fdd3f355eba490c02db3f713d0ad7a370dd3fe5d022dbf97eda3f1506152c152c5c155815001558151015041500121c0000005801030d88b4306a0b21fe3b633b8fce264065bd090015041580011592014c1510150012000028b52ffd20400102008fc2f5285c8fda3ff2d24d621058d13fe9263108ac1cda3f9eefa7c64b37d93f894160e5d022db3fd7a3703d0ad7d33f3d0ad7a3703dda3f448b6ce7fba9d93f1506152c152c5c155815001558151015041500121c0000005801030d88b4306a0b21fe3b633b8fce264065bd0900150419fc1335001806736368656d61152400150a2502180361676500150c2502180b6167655f756e6b6e6f776e25004c1c000000150c2502180373657825004c1c000000150c250218096574686e696369747925004c1c000000150a250218096865696768745f636d00150c250218116865696768745f636d5f756e6b6e6f776e25004c1c000000150a250218097765696768745f6b6700150c250218117765696768745f6b675f756e6b6e6f776e25004c1c000000150a2502180877616973745f636d00150c2502181077616973745f636d5f756e6b6e6f776e25004c1c000000150a25021803626d6900150c2502180b626d695f756e6b6e6f776e25004c1c000000150c25021808646961626574657325004c1c000000150c25021813686967685f626c6f6f645f707265737375726525004c1c000000150c2502180f66616d696c795f646961626574657325004c1c000000150a25021814756e646961676e6f7365645f646961626574657300150a250218127261697365645f626c6f6f645f737567617200150a2502180c64696162657465735f313079001658191c19fc1226001c150a1935000610191803616765150c165816fa0116e001268c012608292c15041500150200150015101502003c29061926005800000026001c150c193500061019180b6167655f756e6b6e6f776e150c165816f80116f40126a20326e801292c15041500150200150015101502003c16b80319061926005800000026001c150c1935000610191803736578150c1658168a0216840226a60526dc03292c15041500150200150015101502003c16e00219061926005800000026001c150c19350006101918096574686e6963697479150c165816c80316e20226880826e005292c15041500150200150015101502003c16a80a19061926005800000026001c150a19350006101918096865696768745f636d150c16581666167826800926c208292c15041500150200150015101502003c29061926005800000026001c150c19350006101918116865696768745f636d5f756e6b6e6f776e150c165816f80116f40126f40a26ba09292c15041500150200150015101502003c16b80319061926005800000026001c150a19350006101918097765696768745f6b67150c16581666167826ec0b26ae0b292c15041500150200150015101502003c29061926005800000026001c150c19350006101918117765696768745f6b675f756e6b6e6f776e150c165816f80116f40126e00d26a60c292c15041500150200150015101502003c16b80319061926005800000026001c150a193500061019180877616973745f636d150c16581666167826d80e269a0e292c15041500150200150015101502003c29061926005800000026001c150c193500061019181077616973745f636d5f756e6b6e6f776e150c165816f80116f40126cc1026920f292c15041500150200150015101502003c16b80319061926005800000026001c150a1935000610191803626d69150c16581666167826c411268611292c15041500150200150015101502003c29061926005800000026001c150c193500061019180b626d695f756e6b6e6f776e150c165816f80116f40126b81326fe11292c15041500150200150015101502003c16b80319061926005800000026001c150c19350006101918086469616265746573150c165816dc0216c20226cc1526f213292c15041500150200150015101502003c16e40319061926005800000026001c150c1935000610191813686967685f626c6f6f645f7072657373757265150c165816a202169a0226f21726b416292c15041500150200150015101502003c16e80319061926005800000026001c150c193500061019180f66616d696c795f6469616265746573150c165816a202169a02268c1a26ce18292c15041500150200150015101502003c16a20319061926005800000026001c150a1935000610191814756e646961676e6f7365645f6469616265746573150c165816ea0116fc0126881c26e81a292c15041500150200150015101502003c29061926005800000026001c150a19350006101918127261697365645f626c6f6f645f7375676172150c165816fc01168e0226961e26e41c292c15041500150200150015101502003c29061926005800000026001c150a193500061019180c64696162657465735f313079150c165816fc01168e0226a42026f21e292c15041500150200150015101502003c29061926005800000016be211658260816f82000191c180c4152524f573a736368656d6118cc0e2f2f2f2f2f33414641414151414141414141414b414177414267414641416741436741414141414242414145414141414750762f2f775141414141534141414147415541414b77454141424d4241414138414d41414c774441414267417741414c414d41414e414341414363416741415141494141425143414144414151414162414541414241424141433441414141654141414144774141414145414141415150762f2f77414141514d514141414149414141414151414141414141414141444141414147527059574a6c6447567a587a457765514141414141362b2f2f2f41414143414854372f2f3841414145444541414141435141414141454141414141414141414249414141427959576c7a5a575266596d7876623252666333566e5958494141484c372f2f3841414149417250762f2f77414141514d51414141414b41414141415141414141414141414146414141414856755a476c685a3235766332566b5832527059574a6c6447567a41414141414b37372f2f38414141494155507a2f2f77414141515555414141415241414141434141414141454141414141414141414138414141426d5957317062486c665a476c68596d56305a584d412b507a2f2f7841414141414a414141414141414141414141414142492f502f2f4141414141534141414142412f502f2f70507a2f2f7741414151555541414141534141414143514141414145414141414141414141424d414141426f6157646f58324a736232396b583342795a584e7a64584a6c414644392f2f385141414141434141414141414141414141414141416f507a2f2f77414141414567414141416d507a2f2f2f7a382f2f38414141454646414141414541414141416341414141424141414141414141414149414141415a476c68596d56305a584d41414141416f50332f2f78414141414148414141414141414141414141414144772f502f2f41414141415341414141446f2f502f2f5450332f2f77414141515555414141415141414141427741414141454141414141414141414173414141426962576c6664573572626d3933626744772f662f2f4541414141415941414141414141414141414141414544392f2f3841414141424941414141446a392f2f38302f662f2f4141414241784141414141554141414142414141414141414141414441414141596d317041434c392f2f3841414149417850332f2f77414141515555414141415341414141435141414141454141414141414141414241414141423359576c7a6446396a62563931626d747562336475414141414148442b2f2f385141414141425141414141414141414141414141417750332f2f77414141414567414141417550332f2f3754392f2f3841414145444541414141427741414141454141414141414141414167414141423359576c7a6446396a62514141414143712f662f2f4141414341457a2b2f2f38414141454646414141414567414141416b4141414142414141414141414141415241414141643256705a3268305832746e583356756132357664323441414144342f762f2f454141414141514141414141414141414141414141456a2b2f2f384141414142494141414145442b2f2f38382f762f2f4141414241784141414141634141414142414141414141414141414a41414141643256705a3268305832746e414141414d76372f2f774141416744552f762f2f414141424252514141414249414141414a414141414151414141414141414141455141414147686c6157646f6446396a62563931626d7475623364754141414167502f2f2f78414141414144414141414141414141414141414144512f762f2f4141414141534141414144492f762f2f7850372f2f77414141514d514141414148414141414151414141414141414141435141414147686c6157646f6446396a62514141414c722b2f2f38414141494158502f2f2f7741414151555541414141534141414143514141414145414141414141414141416b414141426c6447687561574e7064486b414141414941425141434141454141674141414151414141414167414141414141414141414141414157502f2f2f774141414145674141414155502f2f2f37542f2f2f3841414145464641414141447741414141634141414142414141414141414141414441414141633256344141674145414149414151414341414141417741414141424141414141414141414b542f2f2f38414141414249414141414a7a2f2f2f3851414267414341414741416341444141514142514145414141414141414151555541414141534141414143514141414145414141414141414141417341414142685a32566664573572626d3933626741494141674141414145414167414141414d414141414341414d41416741427741494141414141414141415341414141414541415141424141414142414146414149414159414277414d41414141454141514141414141414142417841414141416341414141424141414141414141414144414141415957646c41414141426741494141594142674141414141414167413d001820706172717565742d6370702d6172726f772076657273696f6e2032372e302e3019fc121c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c00001c0000002d0e000050415231', '22a70768-6abe-4b3b-a5fe-ac103cd902da');
INSERT INTO public.programme_release VALUES
	('22a70768-6abe-4b3b-a5fe-ac103cd902da', 1, 5, NULL, '2027-01-04 16:52:22.508523+00', 'frozen', 60, '2027-01-04 16:52:22.588843+00', '', '{"k": 5, "kind": "anonymous", "losses": [{"unit": "years", "label": "Age", "column": "age", "typical_shift": 0.5, "suppressed_percent": null}, {"unit": "", "label": "Sex at birth", "column": "sex", "typical_shift": null, "suppressed_percent": null}, {"unit": "", "label": "Ethnic group", "column": "ethnicity", "typical_shift": null, "suppressed_percent": null}, {"unit": "cm", "label": "Height", "column": "height_cm", "typical_shift": 0.0, "suppressed_percent": null}, {"unit": "kg", "label": "Weight", "column": "weight_kg", "typical_shift": 0.0, "suppressed_percent": null}, {"unit": "cm", "label": "Waist", "column": "waist_cm", "typical_shift": 0.0, "suppressed_percent": null}, {"unit": "kg/m²", "label": "Body mass index", "column": "bmi", "typical_shift": 0.0, "suppressed_percent": null}, {"unit": "", "label": "Diagnosed diabetes", "column": "diabetes", "typical_shift": null, "suppressed_percent": 22}, {"unit": "", "label": "High blood pressure diagnosed", "column": "high_blood_pressure", "typical_shift": null, "suppressed_percent": 38}, {"unit": "", "label": "Parent or sibling with diabetes", "column": "family_diabetes", "typical_shift": null, "suppressed_percent": 25}], "number": 1, "people": 45, "frozen_on": "2027-01-04", "held_back": null, "too_empty": ["HbA1c"], "dictionary": [{"type": "number", "unit": "years", "codes": "", "label": "Age", "column": "age", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well.", "meaning": "Ages over 90 count as 90.", "missing": "Empty, with the reason in age_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Age: why it is empty", "column": "age_unknown", "method": "Follows age.", "meaning": "known: there is a value; not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "female; male", "label": "Sex at birth", "column": "sex", "method": "Shown if it is true of everyone in the group.", "meaning": "What sex were you at birth? female: Female; male: Male.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "white; black_african; black_caribbean; black; south_asian; east_asian; asian; hispanic; other", "label": "Ethnic group", "column": "ethnicity", "method": "Shown if it is true of everyone in the group.", "meaning": "What is your ethnic group? white: White; south_asian: South Asian; east_asian: Chinese or other East Asian; asian: Any other Asian group; black_african: Black African; black_caribbean: Black Caribbean; black: Any other Black group; hispanic: Latin American or Hispanic; other: Arab, mixed or any other group. black and asian also stand for groups that mix their narrower codes.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "cm", "codes": "", "label": "Height", "column": "height_cm", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well.", "meaning": "", "missing": "Empty, with the reason in height_cm_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Height: why it is empty", "column": "height_cm_unknown", "method": "Follows height_cm.", "meaning": "known: there is a value; not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "kg", "codes": "", "label": "Weight", "column": "weight_kg", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well.", "meaning": "", "missing": "Empty, with the reason in weight_kg_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Weight: why it is empty", "column": "weight_kg_unknown", "method": "Follows weight_kg.", "meaning": "known: there is a value; not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "cm", "codes": "", "label": "Waist", "column": "waist_cm", "method": "The group''s mean, to the nearest 1. Given if most of the group answered, and then shown for those who did not as well.", "meaning": "", "missing": "Empty, with the reason in waist_cm_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Waist: why it is empty", "column": "waist_cm_unknown", "method": "Follows waist_cm.", "meaning": "known: there is a value; not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "kg/m²", "codes": "", "label": "Body mass index", "column": "bmi", "method": "The group''s mean, to the nearest 0.1. Given if most of the group answered, and then shown for those who did not as well.", "meaning": "", "missing": "Empty, with the reason in bmi_unknown.", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "known; not_asked; not_applicable; dont_know; declined; suppressed", "label": "Body mass index: why it is empty", "column": "bmi_unknown", "method": "Follows bmi.", "meaning": "known: there is a value; not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "none; type1; type2; unsure", "label": "Diagnosed diabetes", "column": "diabetes", "method": "Shown if it is true of everyone in the group.", "meaning": "Has a doctor or nurse told you that you have diabetes? none: No; type2: Yes, type 2; type1: Yes, type 1; unsure: I am not sure.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "High blood pressure diagnosed", "column": "high_blood_pressure", "method": "Shown if it is true of everyone in the group.", "meaning": "Have you ever been told that you have high blood pressure? yes: Yes; no: No.", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "code", "unit": "", "codes": "no; yes", "label": "Parent or sibling with diabetes", "column": "family_diabetes", "method": "Shown if it is true of everyone in the group.", "meaning": "no: the label is not true of them; yes: it is", "missing": "not_asked: the check did not ask; not_applicable: an earlier answer ruled it out; dont_know: they did not know; declined: they chose not to say; suppressed: removed to protect someone", "privacy": "quasi_identifier", "versions": "", "who_could_know": "A neighbour. Protected by grouping."}, {"type": "number", "unit": "probability", "codes": "", "label": "Diabetes now", "column": "undiagnosed_diabetes", "method": "Worked out again from this row as released, so not always what the person was told.", "meaning": "Outcome: have a blood test result in the diabetes range. Source: Our own model, fitted on NHANES (US National Center for Health Statistics)", "missing": "Empty where the model gives no figure.", "privacy": "derived", "versions": "model version nhanes-4caac4c4", "who_could_know": "Adds nothing to the other columns."}, {"type": "number", "unit": "probability", "codes": "", "label": "Raised blood sugar now", "column": "raised_blood_sugar", "method": "Worked out again from this row as released, so not always what the person was told.", "meaning": "Outcome: have raised blood sugar on a blood test. Source: Our own model, fitted on NHANES (US National Center for Health Statistics)", "missing": "Empty where the model gives no figure.", "privacy": "derived", "versions": "model version nhanes-a12060ef", "who_could_know": "Adds nothing to the other columns."}, {"type": "number", "unit": "probability", "codes": "", "label": "Diabetes in the next 10 years", "column": "diabetes_10y", "method": "Worked out again from this row as released, so not always what the person was told.", "meaning": "Outcome: be told they have diabetes in the next 10 years. Source: Our own model, fitted on NHANES (US National Center for Health Statistics)", "missing": "Empty where the model gives no figure.", "privacy": "derived", "versions": "model version nhanes-3aa5e298", "who_could_know": "Adds nothing to the other columns."}], "noticeable": ["diabetes", "high_blood_pressure", "family_diabetes"], "advice_given": {}, "awaiting_test": null, "typical_group": 5, "singled_out_percent": null, "average_risk_percent": 19, "highest_risk_percent": 20, "advice_agrees_percent": null}', '[]', '2027-01-04 16:52:22.588814+00', false);
INSERT INTO public.programme_released VALUES
	('18c5a1af-0982-48f1-a8e1-4c62ad0f12aa'),
	('40dee029-4cb4-4bcc-b728-c0d564258e9b'),
	('5b333bd7-2d2c-445b-a4bb-0148fda00ab4'),
	('b4561b56-2a42-42f5-9b7e-b25f8d16f5ab'),
	('fc5fb794-4bc5-4979-b20b-4e2c634a3d4b');
INSERT INTO public.questionnaires_submission VALUES
	('db8f1742-ad0c-4409-ad02-7ff76127da98', 'diabetes-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "sex": {"value": "male"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "vomiting": {"value": "no"}, "ethnicity": {"value": "black_caribbean"}, "tiredness": {"value": "no"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "blurred_vision": {"value": "no"}, "deep_breathing": {"value": "no"}, "high_glucose_ever": {"value": "no"}, "frequent_urination": {"value": "no"}, "unplanned_weight_loss": {"value": "no"}}', false, 'b868f551-5a6e-49cb-a43d-4d83a965c3cd', NULL, NULL, false, false, 'ba7e11d53e26a8d97b90c65d37b39695255fd7cdc08ff6b01425791f8b6aec11', 'd34ddfeffd3769f04536921d9d9a9209ca8ac350f8384035577c1f233f5f48a2', '2027-01-04 16:52:14.56655+00', '2027-01-04 16:52:14.840507+00', NULL, NULL, '5a9d9904-d854-4303-a82b-a1a6cfaca69d', '', false),
	('fc5fb794-4bc5-4979-b20b-4e2c634a3d4b', 'diabetes-type', '{"age": {"way": "years", "unit": "years", "typed": {"age": "41"}, "value": 41.0}, "sex": {"value": "male"}, "hba1c": {"way": "mmol_mol", "date": "2027-01-04", "unit": "mmol_mol", "rough": true, "typed": {"hba1c_mmol_mol": "58"}, "value": 58.0, "source": "self_reported"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "insulin": {"value": "no"}, "confused": {"value": "no"}, "diabetes": {"value": "type2"}, "pregnant": {"unknown": "not_applicable"}, "vomiting": {"value": "no"}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "foot_wound": {"value": "no"}, "rapid_onset": {"unknown": "not_applicable"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "blurred_vision": {"value": "no"}, "deep_breathing": {"value": "no"}, "gad_antibodies": {"value": "negative"}, "ia2_antibodies": {"value": "not_tested"}, "ketones_mmol_l": {"unknown": "dont_know"}, "newly_diagnosed": {"value": "yes"}, "age_at_diagnosis": {"way": "years", "unit": "years", "typed": {"age_at_diagnosis": "41"}, "value": 41.0}, "research_consent": {"value": "yes", "revision": 2}, "foot_danger_signs": {"value": "no"}, "autoimmune_disease": {"value": "no"}, "frequent_urination": {"value": "no"}, "hba1c_at_diagnosis": {"way": "mmol_mol", "unit": "mmol_mol", "typed": {"hba1c_at_diagnosis_mmol_mol": "66"}, "value": 66.0}, "insulin_not_working": {"unknown": "not_applicable"}, "ketones_at_diagnosis": {"value": "no"}, "results_in_past_year": {"value": "yes"}, "unplanned_weight_loss": {"value": "no"}, "weight_at_diagnosis_kg": {"way": "kg", "unit": "kg", "typed": {"weight_at_diagnosis_kg": "106"}, "value": 106.0}, "weight_loss_at_diagnosis": {"value": "no"}}', false, '5c8689b2-10ce-4e24-abf0-516bb18f3de2', NULL, NULL, true, false, '3a9fad4e5515f3ae71b83972002d5303d51abd2a96866415b920b0382719e52c', '0524861c9500dbaafb6a9a02bacfb0b4e865ab8f62676bbe52b4cd323dfbb0ca', '2027-01-04 16:52:15.288365+00', '2027-01-04 16:52:15.418095+00', '2027-01-04 16:52:15.418095+00', NULL, '61310c98-1061-42b1-99ca-554b809d5021', '', false),
	('40dee029-4cb4-4bcc-b728-c0d564258e9b', 'heart-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "hdl": {"way": "mmol_l", "date": "2027-01-04", "unit": "mmol_l", "rough": true, "typed": {"hdl_mmol_l": "1.1"}, "value": 1.1, "source": "self_reported"}, "sex": {"value": "male"}, "egfr": {"way": "ml_min", "date": "2027-01-04", "unit": "ml_min", "rough": true, "typed": {"egfr": "84"}, "value": 84.0, "source": "self_reported"}, "hba1c": {"way": "mmol_mol", "date": "2027-01-04", "unit": "mmol_mol", "rough": true, "typed": {"hba1c_mmol_mol": "58"}, "value": 58.0, "source": "self_reported"}, "stroke": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "smoking": {"value": "current"}, "confused": {"value": "no"}, "dbp_mmhg": {"way": "mmhg", "date": "2027-01-04", "unit": "mmhg", "rough": true, "typed": {"dbp_mmhg": "88"}, "value": 88.0, "source": "self_reported"}, "diabetes": {"value": "type2"}, "fainting": {"unknown": "not_applicable"}, "pregnant": {"unknown": "not_applicable"}, "sbp_mmhg": {"way": "mmhg", "date": "2027-01-04", "unit": "mmhg", "rough": true, "typed": {"sbp_mmhg": "146"}, "value": 146.0, "source": "self_reported"}, "vomiting": {"value": "no"}, "ethnicity": {"value": "black_caribbean"}, "tiredness": {"value": "no"}, "creatinine": {"unknown": "not_applicable"}, "foot_wound": {"value": "no"}, "albuminuria": {"value": "no"}, "bp_medicine": {"value": "yes"}, "rapid_onset": {"unknown": "not_applicable"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"value": "no"}, "artery_disease": {"value": "no"}, "blurred_vision": {"value": "no"}, "deep_breathing": {"value": "no"}, "age_at_diagnosis": {"way": "years", "unit": "years", "typed": {"age_at_diagnosis": "50"}, "value": 50.0}, "research_consent": {"value": "yes", "revision": 2}, "foot_danger_signs": {"value": "no"}, "total_cholesterol": {"way": "mmol_l", "date": "2027-01-04", "unit": "mmol_l", "rough": true, "typed": {"total_cholesterol_mmol_l": "5.5"}, "value": 5.5, "source": "self_reported"}, "frequent_urination": {"value": "no"}, "atrial_fibrillation": {"value": "no"}, "results_in_past_year": {"value": "yes"}, "unplanned_weight_loss": {"value": "no"}, "chest_pain_or_collapse": {"unknown": "not_applicable"}, "familial_hypercholesterolaemia": {"value": "no"}}', false, 'ce51c55c-c562-4041-a70f-eeede83d7a97', NULL, NULL, true, false, '7384b714c873559f7f4f91134cae42bab49150d1a01289874739557f67fb83f7', '4d57744b6457bbb7c6f2e3ef56ec982c8c073f430319a77183d65a06fd4c57b2', '2027-01-04 16:52:15.083163+00', '2027-01-04 16:52:15.227263+00', '2027-01-04 16:52:15.227263+00', NULL, 'df36587b-b492-4a7f-a5df-313116eab8ea', '', false),
	('5b333bd7-2d2c-445b-a4bb-0148fda00ab4', 'blood-results', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "hdl": {"way": "mmol_l", "date": "2027-01-04", "unit": "mmol_l", "rough": true, "typed": {"hdl_mmol_l": "1.1"}, "value": 1.1, "source": "self_reported"}, "sex": {"value": "male"}, "hba1c": {"way": "mmol_mol", "date": "2027-01-04", "unit": "mmol_mol", "rough": true, "typed": {"hba1c_mmol_mol": "44"}, "value": 44.0, "source": "self_reported"}, "stroke": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "confused": {"value": "no"}, "dbp_mmhg": {"way": "mmhg", "date": "2027-01-04", "unit": "mmhg", "rough": true, "typed": {"dbp_mmhg": "88"}, "value": 88.0, "source": "self_reported"}, "diabetes": {"value": "none"}, "fainting": {"unknown": "not_applicable"}, "pregnant": {"unknown": "not_applicable"}, "sbp_mmhg": {"way": "mmhg", "date": "2027-01-04", "unit": "mmhg", "rough": true, "typed": {"sbp_mmhg": "146"}, "value": 146.0, "source": "self_reported"}, "vomiting": {"value": "no"}, "waist_cm": {"way": "cm", "unit": "cm", "typed": {"waist_cm": "116"}, "value": 116.0}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "foot_wound": {"unknown": "not_applicable"}, "bp_medicine": {"value": "yes"}, "rapid_onset": {"unknown": "not_applicable"}, "high_ketones": {"value": "no"}, "recent_birth": {"unknown": "not_applicable"}, "slow_healing": {"value": "no"}, "acute_illness": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"value": "no"}, "triglycerides": {"way": "mmol_l", "date": "2027-01-04", "unit": "mmol_l", "rough": true, "typed": {"triglycerides_mmol_l": "2.0"}, "value": 2.0, "source": "self_reported"}, "blood_disorder": {"value": "no"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "random_glucose": {"unknown": "dont_know"}, "antiretrovirals": {"value": "no"}, "eating_disorder": {"value": "no"}, "fasting_glucose": {"way": "mmol_l", "date": "2027-01-04", "unit": "mmol_l", "rough": true, "typed": {"fasting_glucose_mmol_l": "5.9"}, "value": 5.9, "source": "self_reported"}, "father_diabetes": {"value": "no"}, "mother_diabetes": {"value": "yes"}, "pancreas_damage": {"value": "no"}, "research_consent": {"value": "yes", "revision": 2}, "sibling_diabetes": {"value": "no"}, "foot_danger_signs": {"unknown": "not_applicable"}, "high_glucose_ever": {"value": "no"}, "total_cholesterol": {"way": "mmol_l", "date": "2027-01-04", "unit": "mmol_l", "rough": true, "typed": {"total_cholesterol_mmol_l": "5.5"}, "value": 5.5, "source": "self_reported"}, "frequent_urination": {"value": "no"}, "gestational_diabetes": {"unknown": "not_applicable"}, "results_in_past_year": {"value": "yes"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}, "chest_pain_or_collapse": {"unknown": "not_applicable"}, "advanced_kidney_disease": {"value": "no"}, "glucose_raising_medicine": {"value": "no"}, "recent_bariatric_surgery": {"value": "no"}, "transfusion_or_splenectomy": {"value": "no"}}', false, 'e1699790-1db2-4348-b812-92122b15d009', NULL, NULL, true, false, '47c1f5fd3c7bbf7cdd800a3f75f9c399bb13b191df0c5084c185c57e122555b0', '385d0cca8a3d8e8cbf28676ab1bb78578f508de42731e55e06bf5175a5c6d7f5', '2027-01-04 16:52:14.854098+00', '2027-01-04 16:52:14.995526+00', '2027-01-04 16:52:14.995526+00', NULL, '0430c70b-efd6-4783-b93f-e5eb1fc79848', '', false),
	('18c5a1af-0982-48f1-a8e1-4c62ad0f12aa', 'findrisc', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "sex": {"value": "male"}, "active": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "pregnant": {"unknown": "not_applicable"}, "vomiting": {"value": "no"}, "waist_cm": {"way": "cm", "unit": "cm", "typed": {"waist_cm": "116"}, "value": 116.0}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "foot_wound": {"unknown": "not_applicable"}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "active_daily": {"value": "no"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "father_diabetes": {"value": "no"}, "mother_diabetes": {"value": "yes"}, "bp_medicine_ever": {"value": "yes"}, "research_consent": {"value": "yes", "revision": 2}, "sibling_diabetes": {"value": "no"}, "vegetables_daily": {"value": "no"}, "foot_danger_signs": {"unknown": "not_applicable"}, "high_glucose_ever": {"value": "no"}, "frequent_urination": {"value": "no"}, "high_blood_pressure": {"value": "yes"}, "gestational_diabetes": {"unknown": "not_applicable"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}}', false, '64318067-6a50-4fa5-9119-df5724f93845', NULL, NULL, true, false, 'e3dd19e08cab4ee099f8a0238d174ab89285b016b273fe3c086032ab18bae55d', 'bb3cf48edb669fd15134932d15f2244acf9de077d995cbd47427e61ea163efb5', '2027-01-04 16:52:15.466689+00', '2027-01-04 16:52:15.578882+00', '2027-01-04 16:52:15.578882+00', NULL, 'e97ecc80-601a-4a8e-b0c0-976b3376eac1', '', false),
	('247ca187-badf-4b9c-aec6-a1375cc04e04', 'diabetes-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "25"}, "value": 25.0}, "hdl": {"unknown": "not_asked"}, "sex": {"value": "female"}, "active": {"unknown": "not_asked"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "alt_u_l": {"unknown": "not_asked"}, "ast_u_l": {"unknown": "not_asked"}, "ggt_u_l": {"unknown": "not_asked"}, "smoking": {"unknown": "not_asked"}, "confused": {"value": "no"}, "dbp_mmhg": {"unknown": "not_asked"}, "diabetes": {"value": "none"}, "fainting": {"unknown": "not_applicable"}, "pregnant": {"value": "no"}, "sbp_mmhg": {"unknown": "not_asked"}, "vomiting": {"value": "no"}, "waist_cm": {"way": "cm", "unit": "cm", "typed": {"waist_cm": "70"}, "value": 70.0}, "education": {"unknown": "not_asked"}, "ethnicity": {"value": "white"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "168"}, "value": 168.0}, "pulse_bpm": {"unknown": "not_asked"}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "60"}, "value": 60.0}, "foot_wound": {"unknown": "not_applicable"}, "wbc_10e9_l": {"unknown": "not_asked"}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"unknown": "not_asked"}, "triglycerides": {"unknown": "not_asked"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "general_health": {"unknown": "not_asked"}, "random_glucose": {"unknown": "not_asked"}, "father_diabetes": {"value": "no"}, "medicines_count": {"unknown": "not_asked"}, "mother_diabetes": {"value": "no"}, "weight_at_25_kg": {"unknown": "not_applicable"}, "research_consent": {"value": "no", "revision": 2}, "sibling_diabetes": {"value": "no"}, "foot_danger_signs": {"unknown": "not_applicable"}, "high_glucose_ever": {"value": "no"}, "total_cholesterol": {"unknown": "not_asked"}, "frequent_urination": {"value": "no"}, "heaviest_weight_kg": {"unknown": "not_asked"}, "high_blood_pressure": {"value": "no"}, "cholesterol_medicine": {"unknown": "not_asked"}, "gestational_diabetes": {"value": "no"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}, "chest_pain_or_collapse": {"unknown": "not_applicable"}}', false, 'b77a1a50-ca03-4bf0-978f-8f0d96902fce', NULL, NULL, false, false, 'ec44c6ced35d0e096b6f0d454bcc593f712e74238596fae25a4f1d179f522b75', 'f6f0821b71cd58cc19e2a216339c863bdef51ad3b0194447d32bd88846c7ed9d', '2027-01-04 16:52:15.653655+00', '2027-01-04 16:52:15.738095+00', '2027-01-04 16:52:15.738095+00', NULL, 'b962e0d8-1f80-49a3-acdf-db5d37f6d2b8', '', false),
	('48e04a51-2b37-47ef-9766-a0f387d58cdc', 'diabetes-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "hdl": {"unknown": "not_asked"}, "sex": {"value": "male"}, "active": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "alt_u_l": {"unknown": "not_asked"}, "ast_u_l": {"unknown": "not_asked"}, "ggt_u_l": {"unknown": "not_asked"}, "smoking": {"value": "current"}, "confused": {"value": "no"}, "dbp_mmhg": {"unknown": "not_asked"}, "diabetes": {"value": "none"}, "fainting": {"unknown": "not_applicable"}, "pregnant": {"unknown": "not_applicable"}, "sbp_mmhg": {"unknown": "not_asked"}, "vomiting": {"value": "no"}, "waist_cm": {"way": "cm", "unit": "cm", "typed": {"waist_cm": "116"}, "value": 116.0}, "education": {"value": "secondary"}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "pulse_bpm": {"unknown": "not_asked"}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "foot_wound": {"unknown": "not_applicable"}, "wbc_10e9_l": {"unknown": "not_asked"}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"unknown": "not_asked"}, "triglycerides": {"unknown": "not_asked"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "general_health": {"value": "fair"}, "random_glucose": {"unknown": "not_asked"}, "father_diabetes": {"value": "no"}, "medicines_count": {"way": "count", "unit": "count", "typed": {"medicines_count": "3"}, "value": 3.0}, "mother_diabetes": {"value": "yes"}, "weight_at_25_kg": {"unknown": "not_asked"}, "research_consent": {"value": "yes", "revision": 2}, "sibling_diabetes": {"value": "no"}, "foot_danger_signs": {"unknown": "not_applicable"}, "high_glucose_ever": {"value": "no"}, "total_cholesterol": {"unknown": "not_asked"}, "frequent_urination": {"value": "no"}, "heaviest_weight_kg": {"unknown": "not_asked"}, "high_blood_pressure": {"value": "yes"}, "cholesterol_medicine": {"value": "yes"}, "gestational_diabetes": {"unknown": "not_applicable"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}, "chest_pain_or_collapse": {"unknown": "not_applicable"}}', false, 'a8b7d795-d0b0-4d9f-a1d3-4ac5450576cd', NULL, '8515a8cf-39d7-4013-80e5-b7040f36234a', true, false, '975811c330bcb3d8664c9150cc8acac9c6de46d1c35ec1924ac0f348487334a4', 'b77fab9bd0be79f51f53f68db6cc82b2a38cb109f7ee56c814fba01a8534ed1f', '2027-01-04 16:52:15.870262+00', '2027-01-04 16:52:15.989298+00', '2027-01-04 16:52:15.989298+00', NULL, 'ab92ca8e-f8ba-4b74-be8e-c6f4fe85169a', '', false),
	('8138a70e-7e37-41a7-b0af-3b745989ba5a', 'diabetes-risk', '{"age": {"way": "years", "unit": "years", "typed": {"age": "58"}, "value": 58.0}, "hdl": {"unknown": "not_asked"}, "sex": {"value": "male"}, "active": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "alt_u_l": {"unknown": "not_asked"}, "ast_u_l": {"unknown": "not_asked"}, "ggt_u_l": {"unknown": "not_asked"}, "smoking": {"value": "current"}, "confused": {"value": "no"}, "dbp_mmhg": {"unknown": "not_asked"}, "diabetes": {"value": "none"}, "fainting": {"unknown": "not_applicable"}, "pregnant": {"unknown": "not_applicable"}, "sbp_mmhg": {"unknown": "not_asked"}, "vomiting": {"value": "no"}, "waist_cm": {"way": "cm", "unit": "cm", "typed": {"waist_cm": "116"}, "value": 116.0}, "education": {"value": "secondary"}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "pulse_bpm": {"unknown": "not_asked"}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "98"}, "value": 98.0, "by_clinician": true}, "foot_wound": {"unknown": "not_applicable"}, "wbc_10e9_l": {"unknown": "not_asked"}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "heart_disease": {"unknown": "not_asked"}, "triglycerides": {"unknown": "not_asked"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "general_health": {"value": "fair"}, "random_glucose": {"unknown": "not_asked"}, "father_diabetes": {"value": "no"}, "medicines_count": {"way": "count", "unit": "count", "typed": {"medicines_count": "3"}, "value": 3.0}, "mother_diabetes": {"value": "yes"}, "weight_at_25_kg": {"unknown": "not_asked"}, "research_consent": {"unknown": "not_asked"}, "sibling_diabetes": {"value": "no"}, "foot_danger_signs": {"unknown": "not_applicable"}, "high_glucose_ever": {"value": "no"}, "total_cholesterol": {"unknown": "not_asked"}, "frequent_urination": {"value": "no"}, "heaviest_weight_kg": {"unknown": "not_asked"}, "high_blood_pressure": {"value": "yes"}, "cholesterol_medicine": {"value": "yes"}, "gestational_diabetes": {"unknown": "not_applicable"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}, "chest_pain_or_collapse": {"unknown": "not_applicable"}}', false, 'a8b7d795-d0b0-4d9f-a1d3-4ac5450576cd', NULL, '8515a8cf-39d7-4013-80e5-b7040f36234a', false, true, '', '', '2027-01-04 16:52:16.22294+00', '2027-01-04 16:52:16.22379+00', '2027-01-04 16:52:16.22379+00', '48e04a51-2b37-47ef-9766-a0f387d58cdc', 'ab92ca8e-f8ba-4b74-be8e-c6f4fe85169a', '', false),
	('b4561b56-2a42-42f5-9b7e-b25f8d16f5ab', 'ada', '{"age": {"way": "years", "unit": "years", "typed": {"age": "50"}, "value": 50.0}, "sex": {"value": "male"}, "active": {"value": "no"}, "thirst": {"value": "no"}, "thrush": {"value": "no"}, "confused": {"value": "no"}, "diabetes": {"value": "none"}, "pregnant": {"unknown": "not_applicable"}, "vomiting": {"value": "no"}, "waist_cm": {"way": "cm", "unit": "cm", "typed": {"waist_cm": "116"}, "value": 116.0}, "ethnicity": {"value": "black_caribbean"}, "height_cm": {"way": "cm", "unit": "cm", "typed": {"height_cm": "175"}, "value": 175.0}, "tiredness": {"value": "no"}, "weight_kg": {"way": "kg", "unit": "kg", "typed": {"weight_kg": "104"}, "value": 104.0}, "foot_wound": {"unknown": "not_applicable"}, "rapid_onset": {"unknown": "not_applicable"}, "recent_test": {"value": "none"}, "high_ketones": {"value": "no"}, "slow_healing": {"value": "no"}, "fruity_breath": {"value": "no"}, "blurred_vision": {"value": "no"}, "child_diabetes": {"value": "no"}, "deep_breathing": {"value": "no"}, "father_diabetes": {"value": "no"}, "mother_diabetes": {"value": "yes"}, "research_consent": {"value": "yes", "revision": 2}, "sibling_diabetes": {"value": "no"}, "foot_danger_signs": {"unknown": "not_applicable"}, "high_glucose_ever": {"value": "no"}, "frequent_urination": {"value": "no"}, "high_blood_pressure": {"value": "yes"}, "gestational_diabetes": {"unknown": "not_applicable"}, "unplanned_weight_loss": {"value": "no"}, "wider_family_diabetes": {"value": "no"}}', false, 'fefcceb5-29b4-46c6-ac0b-6c589c4b15f9', NULL, NULL, true, false, '1f815802783ac3ca50e437d46c06ce2aea0e3ccf16a543cb820f271b85549c92', 'f83afa34a86af99a4ec19ef1747872e03c292fba5a3ea6721cd6abb9d60325c6', '2027-01-04 16:52:16.598421+00', '2027-01-04 16:52:16.71647+00', '2027-01-04 16:52:16.71647+00', NULL, 'da0279cb-272f-4d1b-b9d5-92a78102f1b6', '', false);
INSERT INTO public.results_result VALUES
	(1, '2027-01-04 16:52:15.042019+00', 2, '{"age": 58.0, "sex": "male", "region": "low", "stroke": "no", "thirst": "no", "thrush": "no", "confused": "no", "dbp_mmhg": 88.0, "diabetes": "none", "hdl_date": "2027-01-04", "sbp_mmhg": 146.0, "vomiting": "no", "waist_cm": 116.0, "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "hba1c_date": "2027-01-04", "hdl_mmol_l": 1.1, "hdl_source": "self_reported", "bp_medicine": "yes", "hba1c_source": "self_reported", "high_ketones": "no", "slow_healing": "no", "acute_illness": "no", "fruity_breath": "no", "heart_disease": "no", "blood_disorder": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "hba1c_mmol_mol": 44.0, "antiretrovirals": "no", "eating_disorder": "no", "father_diabetes": "no", "mother_diabetes": "yes", "pancreas_damage": "no", "sibling_diabetes": "no", "high_glucose_ever": "no", "frequent_urination": "no", "triglycerides_date": "2027-01-04", "blood_pressure_date": "2027-01-04", "fasting_glucose_date": "2027-01-04", "triglycerides_mmol_l": 2.0, "triglycerides_source": "self_reported", "blood_pressure_source": "self_reported", "unplanned_weight_loss": "no", "wider_family_diabetes": "no", "fasting_glucose_mmol_l": 5.9, "fasting_glucose_source": "self_reported", "total_cholesterol_date": "2027-01-04", "advanced_kidney_disease": "no", "glucose_raising_medicine": "no", "recent_bariatric_surgery": "no", "total_cholesterol_mmol_l": 5.5, "total_cholesterol_source": "self_reported", "transfusion_or_splenectomy": "no"}', '{"ada": {"low": 7.0, "high": 8.0, "notes": ["bp_medicine stands in for high_blood_pressure", "needs active"], "scale": "points", "title": "American Diabetes Association risk test", "value": null, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "aric": {"low": 0.5896043441089635, "high": 0.5896043441089635, "notes": [], "scale": "probability", "title": "Diabetes in the next 9 years (ARIC)", "value": 0.5896043441089635, "status": "published", "outcome": "get type 2 diabetes in the next 9 years", "version": "1", "horizon_years": 9}, "cmds": {"low": 0.3967864721615709, "high": 0.3967864721615709, "notes": [], "scale": "probability", "title": "Diabetes in the next 10 years (CMDS)", "value": 0.3967864721615709, "status": "provisional", "outcome": "get type 2 diabetes in the next 10 years", "version": "1", "horizon_years": 10}, "canrisk": {"low": 45.0, "high": 53.0, "notes": ["needs active_daily", "needs vegetables_daily", "ethnicity stands in for the parents'' groups", "needs education"], "scale": "points", "title": "Canadian diabetes risk score (CANRISK)", "value": null, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "ausdrisk": {"low": 21.0, "high": 28.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs smokes_daily", "needs vegetables_daily", "needs active_weekly"], "scale": "points", "title": "Australian diabetes risk score (AUSDRISK)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 5 years", "version": "1", "horizon_years": 5}, "findrisc": {"low": 17.0, "high": 20.0, "notes": ["needs active_daily", "needs vegetables_daily"], "scale": "points", "title": "Finnish diabetes risk score (FINDRISC)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 10 years", "version": "1", "horizon_years": 10}, "leicester": {"low": 36.0, "high": 36.0, "notes": [], "scale": "points", "title": "Leicester diabetes risk score", "value": 36.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "cmds_stage": {"low": 3.0, "high": 3.0, "notes": [], "scale": "points", "title": "Cardiometabolic disease stage (CMDS)", "value": 3.0, "status": "provisional", "outcome": "getting type 2 diabetes in the years ahead", "version": "1", "horizon_years": null}, "framingham": {"low": 0.2675673658592199, "high": 0.2675673658592199, "notes": ["developed in white adults"], "scale": "probability", "title": "Diabetes in the next 8 years (Framingham)", "value": 0.2675673658592199, "status": "published", "outcome": "get type 2 diabetes in the next 8 years", "version": "1", "horizon_years": 8}, "raised_blood_sugar": {"low": 0.3766150469539629, "high": 0.5336469080143262, "notes": ["expected risk, since some answers are unknown", "does not count the raised blood sugar result"], "scale": "probability", "steps": [{"risk": 0.4107615311951093, "label": "Answers alone"}, {"risk": 0.4450357685742297, "label": "HDL cholesterol"}, {"risk": 0.4806785908139675, "label": "Triglycerides"}, {"risk": 0.4857248645305667, "label": "Systolic pressure"}, {"risk": 0.45398689185416363, "label": "Fasting glucose"}], "title": "Raised blood sugar now", "value": 0.45398689185416363, "status": "fitted", "outcome": "have raised blood sugar on a blood test", "version": "nhanes-a12060ef", "horizon_years": null}, "undiagnosed_diabetes": {"low": 0.026388330373822995, "high": 0.04842325896567207, "notes": ["expected risk, since some answers are unknown", "does not count the raised blood sugar result"], "scale": "probability", "steps": [{"risk": 0.08504442199456778, "label": "Answers alone"}, {"risk": 0.09832292742950437, "label": "HDL cholesterol"}, {"risk": 0.1054949949315309, "label": "Triglycerides"}, {"risk": 0.11104817512100698, "label": "Systolic pressure"}, {"risk": 0.03580812944225633, "label": "Fasting glucose"}], "title": "Diabetes now", "value": 0.03580812944225633, "status": "fitted", "outcome": "have a blood test result in the diabetes range", "version": "nhanes-4caac4c4", "horizon_years": null}}', '{"bmi": 33.959183673, "risks": [], "title": "Understand your blood results", "advice": [{"note": "result in the high-risk band", "rule": "result_in_high_risk_band", "level": "see_gp", "steps": ["Have your test results with you.", "Have a blood test and a weight check at least once a year."], "action": "Ask your GP surgery for help to lower your risk", "reason": "Your blood sugar is raised, but it is below the diabetes range. This makes type 2 diabetes more likely, and there is a lot you can do to prevent it.", "finding": "HbA1c 44 mmol/mol around January 2027; Fasting glucose 5.9 mmol/L around January 2027", "deadline": "Within a month", "criterion": "HbA1c 42–47 mmol/mol (6.0–6.4%) or fasting glucose 5.5–6.9 mmol/L (100–125 mg/dL); after gestational diabetes, from 39 mmol/mol (5.7%) or from 6.0 mmol/L (108 mg/dL)", "within_hours": 720.0, "practice_action": "prevention"}, {"note": "pressure above target", "rule": "pressure_above_target", "level": "see_gp", "steps": ["Do not stop any medicine unless your doctor or nurse tells you to."], "action": "Ask your GP surgery to review your blood pressure", "reason": "Your blood pressure is above the usual target for someone who is being treated.", "finding": "Blood pressure 146/88 mmHg around January 2027", "deadline": "Within a month", "criterion": "On treatment, with either number at or over 140/90 mmHg; systolic 150 mmHg from age 80", "within_hours": 720.0, "practice_action": "appointment"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Warning signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "hba1c", "label": "HbA1c", "lines": ["44 mmol/mol", "Around January 2027"], "origin": "self-reported"}, {"key": "fasting-glucose", "label": "Fasting glucose", "lines": ["5.9 mmol/L", "Around January 2027"], "origin": "self-reported"}, {"key": "random-glucose", "label": "Blood sugar, not fasting", "lines": ["I don''t know"], "origin": "unknown"}, {"key": "total-cholesterol", "label": "Total cholesterol", "lines": ["5.5 mmol/L", "Around January 2027"], "origin": "self-reported"}, {"key": "hdl", "label": "HDL cholesterol", "lines": ["1.1 mmol/L", "Around January 2027"], "origin": "self-reported"}, {"key": "triglycerides", "label": "Triglycerides", "lines": ["2 mmol/L", "Around January 2027"], "origin": "self-reported"}, {"key": "sbp-mmhg", "label": "Blood pressure", "lines": ["Top number: 146 mmHg", "Bottom number: 88 mmHg", "Around January 2027"], "origin": "self-reported"}, {"key": "at-the-test", "label": "Things that can make HbA1c wrong", "lines": ["None of these"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "support", "label": "Eating disorder or weight loss surgery", "lines": ["None of these"], "origin": "self-reported"}, {"key": "bp-medicine", "label": "Blood pressure medicine", "lines": ["Yes"], "origin": "self-reported"}, {"key": "heart-disease", "label": "Heart disease", "lines": ["No"], "origin": "self-reported"}, {"key": "stroke", "label": "Stroke", "lines": ["No"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["Mother"], "origin": "self-reported"}, {"key": "waist-cm", "label": "Waist", "lines": ["116 cm"], "origin": "self-reported"}], "guidance": [{"name": "high_pressure_out_of_range", "text": "High starts at 140/90, on either number.", "heading": "Your blood pressure reading is high", "before_figures": true}, {"name": "hba1c_high_risk", "text": "This range is 42–47 mmol/mol (6.0–6.4%). Some people call it prediabetes.", "heading": "Your HbA1c is in the high-risk range", "before_figures": true}, {"name": "glucose_high_risk", "text": "This range is 5.5–6.9 mmol/L (100–125 mg/dL). Some people call it prediabetes.", "heading": "Your fasting blood sugar is in the high-risk range", "before_figures": true}, {"name": "result_outranks_figure", "text": "Our scores cannot take your result fully into account. A blood test tells you more.", "heading": "Why we do not show a risk figure", "before_figures": false}, {"name": "programme_by_result", "text": "In England, the NHS Diabetes Prevention Programme helps people with a result like yours to eat well and be active. Ask your GP surgery to refer you.", "heading": "You may be able to join a free prevention programme", "before_figures": false}, {"name": "programme_priority", "text": "If places are short, people with a result like yours come first.", "heading": "You should be among the first to get a place", "before_figures": false}, {"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": null, "withdrawn": [], "next_check": null, "recheck_on": "2028-01-04", "why_no_figure": "", "more_questions": 0}', '3bb27751', 'nice-4d2eea5d', NULL, '5b333bd7-2d2c-445b-a4bb-0148fda00ab4', 'nice'),
	(2, '2027-01-04 16:52:15.261636+00', 2, '{"age": 58.0, "sex": "male", "egfr": 84.0, "region": "low", "stroke": "no", "thirst": "no", "thrush": "no", "smoking": "current", "confused": "no", "dbp_mmhg": 88.0, "diabetes": "type2", "hdl_date": "2027-01-04", "sbp_mmhg": 146.0, "vomiting": "no", "egfr_date": "2027-01-04", "ethnicity": "black_caribbean", "tiredness": "no", "foot_wound": "no", "hba1c_date": "2027-01-04", "hdl_mmol_l": 1.1, "hdl_source": "self_reported", "albuminuria": "no", "bp_medicine": "yes", "egfr_source": "self_reported", "hba1c_source": "self_reported", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "heart_disease": "no", "artery_disease": "no", "blurred_vision": "no", "deep_breathing": "no", "hba1c_mmol_mol": 58.0, "age_at_diagnosis": 50.0, "foot_danger_signs": "no", "frequent_urination": "no", "atrial_fibrillation": "no", "blood_pressure_date": "2027-01-04", "blood_pressure_source": "self_reported", "unplanned_weight_loss": "no", "total_cholesterol_date": "2027-01-04", "total_cholesterol_mmol_l": 5.5, "total_cholesterol_source": "self_reported", "familial_hypercholesterolaemia": "no"}', '{"ukpds_chd": {"low": 0.13657753485364443, "high": 0.13657753485364443, "notes": [], "scale": "probability", "title": "Heart attack (UKPDS, as published)", "value": 0.13657753485364443, "status": "published", "outcome": "have a heart attack or die suddenly in the next 10 years", "version": "1", "horizon_years": 10}, "ukpds_stroke": {"low": 0.11368075682730965, "high": 0.11368075682730965, "notes": [], "scale": "probability", "title": "Stroke (UKPDS, as published)", "value": 0.11368075682730965, "status": "published", "outcome": "have a stroke in the next 10 years", "version": "1", "horizon_years": 10}, "score2_diabetes": {"low": 0.14248818124908302, "high": 0.14248818124908302, "notes": [], "scale": "probability", "title": "Heart attack or stroke in the next 10 years (SCORE2-Diabetes)", "value": 0.14248818124908302, "status": "published", "outcome": "have a heart attack or stroke in the next 10 years", "version": "1", "horizon_years": 10}, "ukpds_fatal_chd": {"low": 0.08864235278481203, "high": 0.08864235278481203, "notes": [], "scale": "probability", "title": "Fatal heart attack (UKPDS)", "value": 0.08864235278481203, "status": "provisional", "outcome": "die of a heart attack in the next 10 years", "version": "1", "horizon_years": 10}, "ukpds_fatal_stroke": {"low": 0.018559044649509228, "high": 0.018559044649509228, "notes": [], "scale": "probability", "title": "Fatal stroke (UKPDS)", "value": 0.018559044649509228, "status": "provisional", "outcome": "die of a stroke in the next 10 years", "version": "1", "horizon_years": 10}, "ukpds_chd_recalibrated": {"low": 0.05218440908552735, "high": 0.05218440908552735, "notes": [], "scale": "probability", "title": "Heart attack in the next 10 years (UKPDS, adjusted)", "value": 0.05218440908552735, "status": "published", "outcome": "have a heart attack or die suddenly in the next 10 years", "version": "1", "horizon_years": 10}, "ukpds_stroke_recalibrated": {"low": 0.07353455260025377, "high": 0.07353455260025377, "notes": [], "scale": "probability", "title": "Stroke in the next 10 years (UKPDS, adjusted)", "value": 0.07353455260025377, "status": "published", "outcome": "have a stroke in the next 10 years", "version": "1", "horizon_years": 10}, "ukpds_fatal_chd_recalibrated": {"low": 0.016265534559259387, "high": 0.016265534559259387, "notes": [], "scale": "probability", "title": "Fatal heart attack in the next 10 years (UKPDS, adjusted)", "value": 0.016265534559259387, "status": "provisional", "outcome": "die of a heart attack in the next 10 years", "version": "1", "horizon_years": 10}, "ukpds_fatal_stroke_recalibrated": {"low": 0.023144735599542998, "high": 0.023144735599542998, "notes": [], "scale": "probability", "title": "Fatal stroke in the next 10 years (UKPDS, adjusted)", "value": 0.023144735599542998, "status": "provisional", "outcome": "die of a stroke in the next 10 years", "version": "1", "horizon_years": 10}}', '{"bmi": null, "risks": [{"band": "High risk", "name": "score2_diabetes", "risk": {"count": 14, "words": "14 in 100", "others": 86}, "range": [], "title": "Heart attack or stroke in the next 10 years (SCORE2-Diabetes)", "caveat": "", "drivers": [{"bar": 3, "label": "Smoking", "effect": "Raises it", "raises": true, "changeable": true, "comparison": "Compared with someone who has never smoked"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 1, "label": "Your blood pressure", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with a top number of 120"}, {"bar": 1, "label": "How long you have had diabetes", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has just found out they have it"}, {"bar": 1, "label": "Your HbA1c", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with 48 mmol/mol (6.5 per cent)"}, {"bar": 1, "label": "Your age", "effect": "Lowers it a little", "raises": false, "changeable": false, "comparison": "Compared with someone aged 60 who has had diabetes for as long as you"}], "outcome": "have a heart attack or stroke in the next 10 years", "typical": {"count": 9, "words": "9 in 100", "others": 91}, "version": "1", "test_from": null, "among_diagnosed": true}], "title": "Check your heart risk", "advice": [{"note": "SCORE2-Diabetes high (ESC)", "rule": "high_heart_risk", "level": "see_gp", "steps": ["Ask about your blood pressure, and if a statin would help.", "Do not stop any medicine unless your doctor or nurse tells you to.", "Call 999 for chest pain, a drooping face, a weak arm or slurred speech."], "action": "Talk to your GP surgery about lowering your heart risk", "reason": "Your answers put you at high risk of a heart attack or stroke in the next 10 years. There is a lot that you and your GP can do to lower it.", "finding": "SCORE2-Diabetes high (ESC)", "deadline": "Within a month", "criterion": "SCORE2-Diabetes 10% or more (ESC high or very high): assess with QRISK3", "within_hours": 720.0, "practice_action": "appointment"}, {"note": "HbA1c 58 or more: review treatment", "rule": "hba1c_above_target", "level": "see_gp", "steps": ["Do not stop any medicine unless your doctor or nurse tells you to."], "action": "Ask your GP surgery to review your diabetes treatment", "reason": "Your HbA1c is at a level where more treatment is often offered. Your own target may be different, so ask what is right for you.", "finding": "HbA1c 58 mmol/mol around January 2027", "deadline": "Within a month", "criterion": "Type 2 diabetes, and HbA1c 58 mmol/mol (7.5%) or more: step up treatment, unless the target is relaxed", "within_hours": 720.0, "practice_action": "appointment"}, {"note": "pressure above target", "rule": "pressure_above_target", "level": "see_gp", "steps": ["Do not stop any medicine unless your doctor or nurse tells you to."], "action": "Ask your GP surgery to review your blood pressure", "reason": "Your blood pressure is above the usual target for someone who is being treated.", "finding": "Blood pressure 146/88 mmHg around January 2027", "deadline": "Within a month", "criterion": "On treatment, with either number at or over 140/90 mmHg; systolic 150 mmHg from age 80", "within_hours": 720.0, "practice_action": "appointment"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Warning signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["Yes, type 2"], "origin": "self-reported"}, {"key": "feet", "label": "Feet", "lines": ["Neither of these"], "origin": "self-reported"}, {"key": "hba1c", "label": "HbA1c", "lines": ["58 mmol/mol", "Around January 2027"], "origin": "self-reported"}, {"key": "sbp-mmhg", "label": "Blood pressure", "lines": ["Top number: 146 mmHg", "Bottom number: 88 mmHg", "Around January 2027"], "origin": "self-reported"}, {"key": "egfr", "label": "eGFR (kidney test)", "lines": ["84 mL/min/1.73 m²", "Around January 2027"], "origin": "self-reported"}, {"key": "bp-medicine", "label": "Blood pressure medicine", "lines": ["Yes"], "origin": "self-reported"}, {"key": "heart-disease", "label": "Heart disease", "lines": ["No"], "origin": "self-reported"}, {"key": "stroke", "label": "Stroke", "lines": ["No"], "origin": "self-reported"}, {"key": "conditions", "label": "Other conditions", "lines": ["None of these"], "origin": "self-reported"}, {"key": "total-cholesterol", "label": "Total cholesterol", "lines": ["5.5 mmol/L", "Around January 2027"], "origin": "self-reported"}, {"key": "hdl", "label": "HDL cholesterol", "lines": ["1.1 mmol/L", "Around January 2027"], "origin": "self-reported"}, {"key": "age-at-diagnosis", "label": "Age at diagnosis", "lines": ["50 years"], "origin": "self-reported"}, {"key": "smoking", "label": "Smoking", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "high_pressure_out_of_range", "text": "High starts at 140/90, on either number.", "heading": "Your blood pressure reading is high", "before_figures": true}, {"name": "hba1c_target", "text": "The usual target is 48 mmol/mol (6.5%), or 53 mmol/mol (7.0%) if your medicine can cause low blood sugar. It may be higher if you are older or frail. Have a test at least every 6 months.", "heading": "Know your HbA1c target", "before_figures": true}, {"name": "statin_needs_qrisk", "text": "A statin is a tablet that lowers cholesterol. GPs use their own score, called QRISK3, to decide when to offer one. This check cannot rule a statin in or out.", "heading": "Ask if a statin would help you", "before_figures": false}, {"name": "stop_smoking", "text": "Stopping smoking is one of the best things you can do for your health. A pharmacy or your GP surgery can tell you about free help.", "heading": "Get help to stop smoking", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 14, "words": "14 in 100", "others": 86}]}, {"label": "Not smoking", "risks": [{"count": 10, "words": "10 in 100", "others": 90}]}, {"label": "Blood pressure 10 points lower (the top number)", "risks": [{"count": 14, "words": "14 in 100", "others": 86}]}, {"label": "Cholesterol 1 mmol/L (39 mg/dL) lower", "risks": [{"count": 13, "words": "13 in 100", "others": 87}]}, {"label": "All of these together", "risks": [{"count": 9, "words": "9 in 100", "others": 91}]}], "titles": ["Heart attack or stroke in the next 10 years (SCORE2-Diabetes)"], "rounding_hides_a_drop": true}, "withdrawn": [], "next_check": null, "recheck_on": "2028-01-04", "why_no_figure": "", "more_questions": 0}', '02a45ab3', 'nice-4d2eea5d', NULL, '40dee029-4cb4-4bcc-b728-c0d564258e9b', 'nice'),
	(3, '2027-01-04 16:52:15.442735+00', 2, '{"age": 41.0, "sex": "male", "region": "low", "thirst": "no", "thrush": "no", "insulin": "no", "confused": "no", "diabetes": "type2", "vomiting": "no", "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "foot_wound": "no", "hba1c_date": "2027-01-04", "hba1c_source": "self_reported", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "deep_breathing": "no", "gad_antibodies": "negative", "hba1c_mmol_mol": 58.0, "ia2_antibodies": "not_tested", "newly_diagnosed": "yes", "age_at_diagnosis": 41.0, "foot_danger_signs": "no", "autoimmune_disease": "no", "frequent_urination": "no", "ketones_at_diagnosis": "no", "unplanned_weight_loss": "no", "weight_at_diagnosis_kg": 106.0, "weight_loss_at_diagnosis": "no", "hba1c_at_diagnosis_mmol_mol": 66.0}', '{"type1_exeter": {"low": 0.01446968065642369, "high": 0.01446968065642369, "notes": ["developed in white European adults"], "scale": "probability", "title": "Type 1 rather than type 2 (Exeter)", "value": 0.01446968065642369, "status": "published", "outcome": "have type 1 rather than type 2 diabetes", "version": "1", "horizon_years": null}}', '{"bmi": 33.959183673, "risks": [], "title": "Check for signs of type 1 diabetes", "advice": [{"note": "HbA1c 58 or more: review treatment", "rule": "hba1c_above_target", "level": "see_gp", "steps": ["Do not stop any medicine unless your doctor or nurse tells you to."], "action": "Ask your GP surgery to review your diabetes treatment", "reason": "Your HbA1c is at a level where more treatment is often offered. Your own target may be different, so ask what is right for you.", "finding": "HbA1c 58 mmol/mol around January 2027", "deadline": "Within a month", "criterion": "Type 2 diabetes, and HbA1c 58 mmol/mol (7.5%) or more: step up treatment, unless the target is relaxed", "within_hours": 720.0, "practice_action": "appointment"}, {"note": "no clear signs of type 1", "rule": "type_to_review", "level": "see_gp", "steps": ["Ask sooner if your treatment does not seem to be working.", "Do not stop any medicine unless your doctor or nurse tells you to.", "If you suddenly get very thirsty or pee much more, call your GP surgery or 111 that day. Tell a GP about any weight loss that you did not plan."], "action": "Talk about your type at your next diabetes review", "reason": "Your answers show no clear signs of type 1 diabetes. But it can start at any age or weight, so only your diabetes team can be sure.", "finding": "No clear signs of type 1", "deadline": "At your next review", "criterion": "No sign of type 1 reported, and at most one of onset under 50, BMI under 25, and autoimmune disease in the person or family", "within_hours": null, "practice_action": "appointment"}], "credit": "", "scores": [], "answers": [{"key": "right-now", "label": "Warning signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["41 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["Yes, type 2"], "origin": "self-reported"}, {"key": "newly-diagnosed", "label": "Diagnosed in the past year", "lines": ["Yes"], "origin": "self-reported"}, {"key": "feet", "label": "Feet", "lines": ["Neither of these"], "origin": "self-reported"}, {"key": "insulin", "label": "Insulin", "lines": ["No"], "origin": "self-reported"}, {"key": "ketones-mmol-l", "label": "Blood ketones today", "lines": ["I don''t know"], "origin": "unknown"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "hba1c", "label": "HbA1c", "lines": ["58 mmol/mol", "Around January 2027"], "origin": "self-reported"}, {"key": "at-diagnosis", "label": "When diabetes was found", "lines": ["Neither of these"], "origin": "self-reported"}, {"key": "age-at-diagnosis", "label": "Age at diagnosis", "lines": ["41 years"], "origin": "self-reported"}, {"key": "weight-at-diagnosis-kg", "label": "Weight at diagnosis", "lines": ["106 kg"], "origin": "self-reported"}, {"key": "hba1c-at-diagnosis", "label": "HbA1c at diagnosis", "lines": ["66 mmol/mol"], "origin": "self-reported"}, {"key": "gad-antibodies", "label": "GAD antibody test", "lines": ["Negative"], "origin": "self-reported"}, {"key": "ia2-antibodies", "label": "IA-2 antibody test", "lines": ["I have not had this test"], "origin": "self-reported"}, {"key": "autoimmune-disease", "label": "Autoimmune disease", "lines": ["No"], "origin": "self-reported"}], "guidance": [{"name": "keep_taking_insulin", "text": "Nothing here is a reason to stop or cut down insulin. If you take it, only change it in the way your diabetes team has told you.", "heading": "Never stop your insulin", "before_figures": true}, {"name": "hba1c_target", "text": "The usual target is 48 mmol/mol (6.5%), or 53 mmol/mol (7.0%) if your medicine can cause low blood sugar. It may be higher if you are older or frail. Have a test at least every 6 months.", "heading": "Know your HbA1c target", "before_figures": true}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": null, "withdrawn": [], "next_check": "heart-risk", "recheck_on": null, "why_no_figure": "", "more_questions": 0}', 'c718bb51', 'nice-4d2eea5d', NULL, 'fc5fb794-4bc5-4979-b20b-4e2c634a3d4b', 'nice'),
	(4, '2027-01-04 16:52:15.626863+00', 1, '{"age": 58.0, "sex": "male", "active": "no", "region": "low", "thirst": "no", "thrush": "no", "confused": "no", "diabetes": "none", "vomiting": "no", "waist_cm": 116.0, "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "recent_test": "none", "active_daily": "no", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "father_diabetes": "no", "mother_diabetes": "yes", "bp_medicine_ever": "yes", "sibling_diabetes": "no", "vegetables_daily": "no", "high_glucose_ever": "no", "frequent_urination": "no", "high_blood_pressure": "yes", "unplanned_weight_loss": "no", "wider_family_diabetes": "no"}', '{"ada": {"low": 8.0, "high": 8.0, "notes": [], "scale": "points", "title": "American Diabetes Association risk test", "value": 8.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "canrisk": {"low": 48.0, "high": 53.0, "notes": ["ethnicity stands in for the parents'' groups", "needs education"], "scale": "points", "title": "Canadian diabetes risk score (CANRISK)", "value": null, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "ausdrisk": {"low": 22.0, "high": 28.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs bp_medicine", "needs smokes_daily", "active stands in for active_weekly"], "scale": "points", "title": "Australian diabetes risk score (AUSDRISK)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 5 years", "version": "1", "horizon_years": 5}, "findrisc": {"low": 20.0, "high": 20.0, "notes": [], "scale": "points", "title": "Finnish diabetes risk score (FINDRISC)", "value": 20.0, "status": "published", "outcome": "getting type 2 diabetes in the next 10 years", "version": "1", "horizon_years": 10}, "leicester": {"low": 36.0, "high": 36.0, "notes": [], "scale": "points", "title": "Leicester diabetes risk score", "value": 36.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "diabetes_10y": {"low": 0.3621613524612508, "high": 0.5087119981239345, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Diabetes in the next 10 years", "value": 0.42620507577827793, "status": "fitted", "outcome": "be told they have diabetes in the next 10 years", "version": "nhanes-3aa5e298", "horizon_years": 10}, "raised_blood_sugar": {"low": 0.3008685812904007, "high": 0.5571656564610356, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Raised blood sugar now", "value": 0.4239084290491009, "status": "fitted", "outcome": "have raised blood sugar on a blood test", "version": "nhanes-a12060ef", "horizon_years": null}, "undiagnosed_diabetes": {"low": 0.061423086023154945, "high": 0.14456752782671548, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Diabetes now", "value": 0.09515816633972406, "status": "fitted", "outcome": "have a blood test result in the diabetes range", "version": "nhanes-4caac4c4", "horizon_years": null}}', '{"bmi": 33.959183673, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 10, "words": "10 in 100", "others": 90}, "range": [{"count": 6, "words": "6 in 100", "others": 94}, {"count": 14, "words": "14 in 100", "others": 86}], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 10, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 4, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 3, "label": "Diabetes in your family", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Not being active", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who is active"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 2, "words": "2 in 100", "others": 98}, "version": "nhanes-4caac4c4", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 42, "words": "42 in 100", "others": 58}, "range": [{"count": 30, "words": "30 in 100", "others": 70}, {"count": 56, "words": "56 in 100", "others": 44}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 7, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 3, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 2, "label": "Diabetes in your family", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 11, "words": "11 in 100", "others": 89}, "version": "nhanes-a12060ef", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "diabetes_10y", "risk": {"count": 43, "words": "43 in 100", "others": 57}, "range": [{"count": 36, "words": "36 in 100", "others": 64}, {"count": 51, "words": "51 in 100", "others": 49}], "title": "Diabetes in the next 10 years", "caveat": "This figure is less sure. It rests on what people recalled about their past.", "drivers": [{"bar": 7, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 5, "label": "Diabetes in your family", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "be told they have diabetes in the next 10 years", "typical": {"count": 9, "words": "9 in 100", "others": 91}, "version": "nhanes-3aa5e298", "test_from": null, "among_diagnosed": false}], "title": "FINDRISC", "advice": [{"note": "risk at or over the blood-test threshold", "rule": "risk_above_threshold", "level": "blood_test", "steps": ["Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first.", "When you have your result, we can help you make sense of it."], "action": "Ask your GP surgery for a blood test", "reason": "Your answers show that a test is worth having. It does not mean that you have diabetes: only a blood test can tell.", "finding": "Risk at or over the blood-test threshold", "deadline": "Within a month", "criterion": "Modelled chance of HbA1c 48 mmol/mol (6.5%) or more is at or over the blood-test threshold, and no result from the past year", "within_hours": 720.0, "practice_action": "blood_test"}], "credit": "From Finland: Lindström and Tuomilehto (2003).", "scores": [{"band": "High risk", "name": "findrisc", "title": "Finnish diabetes risk score (FINDRISC)", "points": "20", "meaning": "About 33 in 100 people with this score get diabetes in 10 years.", "only_to_compare": false}, {"band": "Raised risk", "name": "ada", "title": "American Diabetes Association risk test", "points": "8", "meaning": "People with this score are more likely to have diabetes or high blood sugar.", "only_to_compare": true}, {"band": "High risk", "name": "leicester", "title": "Leicester diabetes risk score", "points": "36", "meaning": "About 33 in 100 people with this score have high blood sugar.", "only_to_compare": false}], "answers": [{"key": "right-now", "label": "Warning signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "waist-cm", "label": "Waist", "lines": ["116 cm"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["Mother"], "origin": "self-reported"}, {"key": "high-blood-pressure", "label": "High blood pressure", "lines": ["Yes"], "origin": "self-reported"}, {"key": "active-daily", "label": "Active 30 minutes a day", "lines": ["No"], "origin": "self-reported"}, {"key": "active", "label": "Active", "lines": ["No"], "origin": "self-reported"}, {"key": "vegetables-daily", "label": "Fruit or vegetables daily", "lines": ["No"], "origin": "self-reported"}, {"key": "bp-medicine-ever", "label": "Blood pressure medicine ever", "lines": ["Yes"], "origin": "self-reported"}], "guidance": [{"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 10, "words": "10 in 100", "others": 90}, {"count": 42, "words": "42 in 100", "others": 58}, {"count": 43, "words": "43 in 100", "others": 57}]}, {"label": "5 kg lighter", "risks": [{"count": 8, "words": "8 in 100", "others": 92}, {"count": 38, "words": "38 in 100", "others": 62}, {"count": 37, "words": "37 in 100", "others": 63}]}, {"label": "10 kg lighter", "risks": [{"count": 7, "words": "7 in 100", "others": 93}, {"count": 35, "words": "35 in 100", "others": 65}, {"count": 32, "words": "32 in 100", "others": 68}]}, {"label": "16 kg lighter", "risks": [{"count": 6, "words": "6 in 100", "others": 94}, {"count": 32, "words": "32 in 100", "others": 68}, {"count": 28, "words": "28 in 100", "others": 72}]}], "titles": ["Diabetes now", "Raised blood sugar now", "Diabetes in the next 10 years"], "rounding_hides_a_drop": false}, "withdrawn": [], "next_check": "blood-results", "recheck_on": "2028-01-04", "why_no_figure": "", "more_questions": 0}', '9be23c23', 'nice-4d2eea5d', NULL, '18c5a1af-0982-48f1-a8e1-4c62ad0f12aa', 'nice'),
	(5, '2027-01-04 16:52:15.789701+00', 0, '{"age": 25.0, "sex": "female", "region": "low", "thirst": "no", "thrush": "no", "confused": "no", "diabetes": "none", "pregnant": "no", "vomiting": "no", "waist_cm": 70.0, "ethnicity": "white", "height_cm": 168.0, "tiredness": "no", "weight_kg": 60.0, "recent_test": "none", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "father_diabetes": "no", "mother_diabetes": "no", "sibling_diabetes": "no", "high_glucose_ever": "no", "frequent_urination": "no", "high_blood_pressure": "no", "gestational_diabetes": "no", "unplanned_weight_loss": "no", "wider_family_diabetes": "no"}', '{"ada": {"low": 0.0, "high": 1.0, "notes": ["needs active"], "scale": "points", "title": "American Diabetes Association risk test", "value": null, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "canrisk": {"low": 0.0, "high": 8.0, "notes": ["needs active_daily", "needs vegetables_daily", "ethnicity stands in for the parents'' groups", "needs education", "developed at ages 40 to 74"], "scale": "points", "title": "Canadian diabetes risk score (CANRISK)", "value": null, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "ausdrisk": {"low": 0.0, "high": 9.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs bp_medicine", "needs smokes_daily", "needs vegetables_daily", "needs active_weekly"], "scale": "points", "title": "Australian diabetes risk score (AUSDRISK)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 5 years", "version": "1", "horizon_years": 5}, "findrisc": {"low": 0.0, "high": 5.0, "notes": ["needs active_daily", "needs vegetables_daily", "needs bp_medicine_ever", "developed at ages 35 to 64"], "scale": "points", "title": "Finnish diabetes risk score (FINDRISC)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 10 years", "version": "1", "horizon_years": 10}, "leicester": {"low": 0.0, "high": 0.0, "notes": ["developed at ages 40 to 75"], "scale": "points", "title": "Leicester diabetes risk score", "value": 0.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "raised_blood_sugar": {"low": 0.0007759742214366271, "high": 0.0019709793275943834, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Raised blood sugar now", "value": 0.0012368703084896292, "status": "fitted", "outcome": "have raised blood sugar on a blood test", "version": "nhanes-a12060ef", "horizon_years": null}, "undiagnosed_diabetes": {"low": 0.00007582339453829979, "high": 0.00021051341300590138, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Diabetes now", "value": 0.0001263423083323237, "status": "fitted", "outcome": "have a blood test result in the diabetes range", "version": "nhanes-4caac4c4", "horizon_years": null}}', '{"bmi": 21.258503401, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 0, "words": "fewer than 1 in 100", "others": 100}, "range": [], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 10, "label": "Your age", "effect": "Lowers it a lot", "raises": false, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 6, "label": "Your sex at birth", "effect": "Lowers it a lot", "raises": false, "changeable": false, "comparison": "Compared with someone born male"}, {"bar": 3, "label": "Your weight", "effect": "Lowers it", "raises": false, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 3, "label": "No diabetes in your close family", "effect": "Lowers it", "raises": false, "changeable": false, "comparison": "Compared with someone whose parent has it"}, {"bar": 3, "label": "Your waist", "effect": "Lowers it", "raises": false, "changeable": true, "comparison": "Compared with someone with the usual waist for your weight"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 0, "words": "fewer than 1 in 100", "others": 100}, "version": "nhanes-4caac4c4", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 0, "words": "fewer than 1 in 100", "others": 100}, "range": [], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 10, "label": "Your age", "effect": "Lowers it a lot", "raises": false, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 5, "label": "Your sex at birth", "effect": "Lowers it a lot", "raises": false, "changeable": false, "comparison": "Compared with someone born male"}, {"bar": 3, "label": "Your weight", "effect": "Lowers it", "raises": false, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 3, "label": "No diabetes in your close family", "effect": "Lowers it", "raises": false, "changeable": false, "comparison": "Compared with someone whose parent has it"}, {"bar": 2, "label": "Your waist", "effect": "Lowers it a little", "raises": false, "changeable": true, "comparison": "Compared with someone with the usual waist for your weight"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 1, "words": "1 in 100", "others": 99}, "version": "nhanes-a12060ef", "test_from": null, "among_diagnosed": false}], "title": "Check your risk of type 2 diabetes", "advice": [{"note": "risk under the blood-test threshold", "rule": "risk_below_threshold", "level": "self_care", "steps": ["Check again sooner if your health changes.", "If you suddenly get very thirsty or pee much more, call your GP surgery or 111 that day. Tell a GP about any weight loss that you did not plan."], "action": "Keep up healthy habits, and check again in 3 years", "reason": "Your answers do not point to a need for a diabetes test now. No check can rule it out, and your risk can change with age and weight.", "finding": "Risk under the blood-test threshold", "deadline": "In 3 years", "criterion": "Modelled risk under the blood-test threshold, and no other reason to test", "within_hours": null, "practice_action": "no_action"}], "credit": "", "scores": [{"band": "Low risk", "name": "leicester", "title": "Leicester diabetes risk score", "points": "0", "meaning": "About 5 in 100 people with this score have high blood sugar.", "only_to_compare": false}], "answers": [{"key": "right-now", "label": "Warning signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["25 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Female"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["White"], "origin": "self-reported"}, {"key": "pregnant", "label": "Pregnant", "lines": ["No"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 168 cm", "Weight: 60 kg"], "origin": "self-reported"}, {"key": "waist-cm", "label": "Waist", "lines": ["70 cm"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["None of these"], "origin": "self-reported"}, {"key": "high-blood-pressure", "label": "High blood pressure", "lines": ["No"], "origin": "self-reported"}], "guidance": [{"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": null, "withdrawn": [], "next_check": null, "recheck_on": "2030-01-04", "why_no_figure": "", "more_questions": 9}', '818d32c3', 'nice-4d2eea5d', NULL, '247ca187-badf-4b9c-aec6-a1375cc04e04', 'nice'),
	(6, '2027-01-04 16:52:16.036955+00', 1, '{"age": 58.0, "sex": "male", "active": "no", "region": "low", "thirst": "no", "thrush": "no", "smoking": "current", "confused": "no", "diabetes": "none", "vomiting": "no", "waist_cm": 116.0, "education": "secondary", "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "recent_test": "none", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "general_health": "fair", "father_diabetes": "no", "medicines_count": 3.0, "mother_diabetes": "yes", "sibling_diabetes": "no", "high_glucose_ever": "no", "frequent_urination": "no", "high_blood_pressure": "yes", "cholesterol_medicine": "yes", "unplanned_weight_loss": "no", "wider_family_diabetes": "no"}', '{"ada": {"low": 8.0, "high": 8.0, "notes": [], "scale": "points", "title": "American Diabetes Association risk test", "value": 8.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "canrisk": {"low": 47.0, "high": 49.0, "notes": ["active stands in for active_daily", "needs vegetables_daily", "ethnicity stands in for the parents'' groups"], "scale": "points", "title": "Canadian diabetes risk score (CANRISK)", "value": null, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "ausdrisk": {"low": 23.0, "high": 28.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs bp_medicine", "smoking stands in for smokes_daily", "needs vegetables_daily", "active stands in for active_weekly"], "scale": "points", "title": "Australian diabetes risk score (AUSDRISK)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 5 years", "version": "1", "horizon_years": 5}, "findrisc": {"low": 17.0, "high": 20.0, "notes": ["active stands in for active_daily", "needs vegetables_daily", "needs bp_medicine_ever"], "scale": "points", "title": "Finnish diabetes risk score (FINDRISC)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 10 years", "version": "1", "horizon_years": 10}, "leicester": {"low": 36.0, "high": 36.0, "notes": [], "scale": "points", "title": "Leicester diabetes risk score", "value": 36.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "diabetes_10y": {"low": 0.4435346830253505, "high": 0.520680983219759, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Diabetes in the next 10 years", "value": 0.450834673265448, "status": "fitted", "outcome": "be told they have diabetes in the next 10 years", "version": "nhanes-3aa5e298", "horizon_years": 10}, "raised_blood_sugar": {"low": 0.4620343217749175, "high": 0.5932492976659824, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Raised blood sugar now", "value": 0.5367341406208617, "status": "fitted", "outcome": "have raised blood sugar on a blood test", "version": "nhanes-a12060ef", "horizon_years": null}, "undiagnosed_diabetes": {"low": 0.11674354366268895, "high": 0.11674354366268895, "notes": [], "scale": "probability", "title": "Diabetes now", "value": 0.11674354366268895, "status": "fitted", "outcome": "have a blood test result in the diabetes range", "version": "nhanes-4caac4c4", "horizon_years": null}}', '{"bmi": 33.959183673, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 12, "words": "12 in 100", "others": 88}, "range": [], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 10, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 4, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 3, "label": "Diabetes in your family", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Having high cholesterol", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}, {"bar": 2, "label": "Not being active", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who is active"}, {"bar": 1, "label": "Smoking", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who has never smoked"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 2, "words": "2 in 100", "others": 98}, "version": "nhanes-4caac4c4", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 54, "words": "54 in 100", "others": 46}, "range": [{"count": 46, "words": "46 in 100", "others": 54}, {"count": 59, "words": "59 in 100", "others": 41}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 6, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 5, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Diabetes in your family", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 2, "label": "Having high cholesterol", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}, {"bar": 1, "label": "Smoking", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who has never smoked"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 10, "words": "10 in 100", "others": 90}, "version": "nhanes-a12060ef", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "diabetes_10y", "risk": {"count": 45, "words": "45 in 100", "others": 55}, "range": [{"count": 44, "words": "44 in 100", "others": 56}, {"count": 52, "words": "52 in 100", "others": 48}], "title": "Diabetes in the next 10 years", "caveat": "This figure is less sure. It rests on what people recalled about their past.", "drivers": [{"bar": 7, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 5, "label": "Diabetes in your family", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your ethnic background", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "be told they have diabetes in the next 10 years", "typical": {"count": 10, "words": "10 in 100", "others": 90}, "version": "nhanes-3aa5e298", "test_from": null, "among_diagnosed": false}], "title": "Check your risk of type 2 diabetes", "advice": [{"note": "risk at or over the blood-test threshold", "rule": "risk_above_threshold", "level": "blood_test", "steps": ["Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first.", "When you have your result, we can help you make sense of it."], "action": "Ask your GP surgery for a blood test", "reason": "Your answers show that a test is worth having. It does not mean that you have diabetes: only a blood test can tell.", "finding": "Risk at or over the blood-test threshold", "deadline": "Within a month", "criterion": "Modelled chance of HbA1c 48 mmol/mol (6.5%) or more is at or over the blood-test threshold, and no result from the past year", "within_hours": 720.0, "practice_action": "blood_test"}], "credit": "", "scores": [{"band": "Raised risk", "name": "ada", "title": "American Diabetes Association risk test", "points": "8", "meaning": "People with this score are more likely to have diabetes or high blood sugar.", "only_to_compare": true}, {"band": "High risk", "name": "leicester", "title": "Leicester diabetes risk score", "points": "36", "meaning": "About 33 in 100 people with this score have high blood sugar.", "only_to_compare": false}], "answers": [{"key": "right-now", "label": "Warning signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "waist-cm", "label": "Waist", "lines": ["116 cm"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["Mother"], "origin": "self-reported"}, {"key": "high-blood-pressure", "label": "High blood pressure", "lines": ["Yes"], "origin": "self-reported"}, {"key": "general-health", "label": "General health", "lines": ["Fair"], "origin": "self-reported"}, {"key": "medicines-count", "label": "Prescribed medicines", "lines": ["3"], "origin": "self-reported"}, {"key": "cholesterol-medicine", "label": "Cholesterol medicine", "lines": ["Yes"], "origin": "self-reported"}, {"key": "smoking", "label": "Smoking", "lines": ["Yes"], "origin": "self-reported"}, {"key": "active", "label": "Active", "lines": ["No"], "origin": "self-reported"}, {"key": "education", "label": "Education", "lines": ["I finished secondary school"], "origin": "self-reported"}], "guidance": [{"name": "stop_smoking", "text": "Stopping smoking is one of the best things you can do for your health. A pharmacy or your GP surgery can tell you about free help.", "heading": "Get help to stop smoking", "before_figures": false}, {"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 12, "words": "12 in 100", "others": 88}, {"count": 54, "words": "54 in 100", "others": 46}, {"count": 45, "words": "45 in 100", "others": 55}]}, {"label": "5 kg lighter", "risks": [{"count": 10, "words": "10 in 100", "others": 90}, {"count": 49, "words": "49 in 100", "others": 51}, {"count": 40, "words": "40 in 100", "others": 60}]}, {"label": "10 kg lighter", "risks": [{"count": 8, "words": "8 in 100", "others": 92}, {"count": 46, "words": "46 in 100", "others": 54}, {"count": 35, "words": "35 in 100", "others": 65}]}, {"label": "16 kg lighter", "risks": [{"count": 7, "words": "7 in 100", "others": 93}, {"count": 42, "words": "42 in 100", "others": 58}, {"count": 30, "words": "30 in 100", "others": 70}]}], "titles": ["Diabetes now", "Raised blood sugar now", "Diabetes in the next 10 years"], "rounding_hides_a_drop": false}, "withdrawn": [], "next_check": "blood-results", "recheck_on": "2028-01-04", "why_no_figure": "", "more_questions": 4}', '818d32c3', 'nice-4d2eea5d', NULL, '48e04a51-2b37-47ef-9766-a0f387d58cdc', 'nice'),
	(7, '2027-01-04 16:52:16.264451+00', 1, '{"age": 58.0, "sex": "male", "active": "no", "region": "low", "thirst": "no", "thrush": "no", "smoking": "current", "confused": "no", "diabetes": "none", "vomiting": "no", "waist_cm": 116.0, "education": "secondary", "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 98.0, "recent_test": "none", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "general_health": "fair", "father_diabetes": "no", "medicines_count": 3.0, "mother_diabetes": "yes", "sibling_diabetes": "no", "high_glucose_ever": "no", "frequent_urination": "no", "high_blood_pressure": "yes", "cholesterol_medicine": "yes", "unplanned_weight_loss": "no", "wider_family_diabetes": "no"}', '{"ada": {"low": 8.0, "high": 8.0, "notes": [], "scale": "points", "title": "American Diabetes Association risk test", "value": 8.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "canrisk": {"low": 47.0, "high": 49.0, "notes": ["active stands in for active_daily", "needs vegetables_daily", "ethnicity stands in for the parents'' groups"], "scale": "points", "title": "Canadian diabetes risk score (CANRISK)", "value": null, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "ausdrisk": {"low": 23.0, "high": 28.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs bp_medicine", "smoking stands in for smokes_daily", "needs vegetables_daily", "active stands in for active_weekly"], "scale": "points", "title": "Australian diabetes risk score (AUSDRISK)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 5 years", "version": "1", "horizon_years": 5}, "findrisc": {"low": 17.0, "high": 20.0, "notes": ["active stands in for active_daily", "needs vegetables_daily", "needs bp_medicine_ever"], "scale": "points", "title": "Finnish diabetes risk score (FINDRISC)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 10 years", "version": "1", "horizon_years": 10}, "leicester": {"low": 36.0, "high": 36.0, "notes": [], "scale": "points", "title": "Leicester diabetes risk score", "value": 36.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "diabetes_10y": {"low": 0.3829198231901284, "high": 0.4582044254310428, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Diabetes in the next 10 years", "value": 0.38992123054230254, "status": "fitted", "outcome": "be told they have diabetes in the next 10 years", "version": "nhanes-3aa5e298", "horizon_years": 10}, "raised_blood_sugar": {"low": 0.4524012945374031, "high": 0.5916194281749689, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Raised blood sugar now", "value": 0.528811561605166, "status": "fitted", "outcome": "have raised blood sugar on a blood test", "version": "nhanes-a12060ef", "horizon_years": null}, "undiagnosed_diabetes": {"low": 0.11409152578946884, "high": 0.11409152578946884, "notes": [], "scale": "probability", "title": "Diabetes now", "value": 0.11409152578946884, "status": "fitted", "outcome": "have a blood test result in the diabetes range", "version": "nhanes-4caac4c4", "horizon_years": null}}', '{"bmi": 32.0, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 11, "words": "11 in 100", "others": 89}, "range": [], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 8, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 4, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 3, "label": "Diabetes in your family", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your age", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Having high cholesterol", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}, {"bar": 2, "label": "Not being active", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who is active"}, {"bar": 2, "label": "Your waist", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone with the usual waist for your weight"}, {"bar": 1, "label": "Smoking", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who has never smoked"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 2, "words": "2 in 100", "others": 98}, "version": "nhanes-4caac4c4", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 53, "words": "53 in 100", "others": 47}, "range": [{"count": 45, "words": "45 in 100", "others": 55}, {"count": 59, "words": "59 in 100", "others": 41}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 5, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 4, "label": "Your weight", "effect": "Raises it", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Diabetes in your family", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 2, "label": "Having high cholesterol", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}, {"bar": 1, "label": "Smoking", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who has never smoked"}, {"bar": 1, "label": "Your waist", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone with the usual waist for your weight"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 10, "words": "10 in 100", "others": 90}, "version": "nhanes-a12060ef", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "diabetes_10y", "risk": {"count": 39, "words": "39 in 100", "others": 61}, "range": [{"count": 38, "words": "38 in 100", "others": 62}, {"count": 46, "words": "46 in 100", "others": 54}], "title": "Diabetes in the next 10 years", "caveat": "This figure is less sure. It rests on what people recalled about their past.", "drivers": [{"bar": 6, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 5, "label": "Diabetes in your family", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "be told they have diabetes in the next 10 years", "typical": {"count": 10, "words": "10 in 100", "others": 90}, "version": "nhanes-3aa5e298", "test_from": null, "among_diagnosed": false}], "title": "Check your risk of type 2 diabetes", "advice": [{"note": "risk at or over the blood-test threshold", "rule": "risk_above_threshold", "level": "blood_test", "steps": ["Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first.", "When you have your result, we can help you make sense of it."], "action": "Ask your GP surgery for a blood test", "reason": "Your answers show that a test is worth having. It does not mean that you have diabetes: only a blood test can tell.", "finding": "Risk at or over the blood-test threshold", "deadline": "Within a month", "criterion": "Modelled chance of HbA1c 48 mmol/mol (6.5%) or more is at or over the blood-test threshold, and no result from the past year", "within_hours": 720.0, "practice_action": "blood_test"}], "credit": "", "scores": [{"band": "Raised risk", "name": "ada", "title": "American Diabetes Association risk test", "points": "8", "meaning": "People with this score are more likely to have diabetes or high blood sugar.", "only_to_compare": true}, {"band": "High risk", "name": "leicester", "title": "Leicester diabetes risk score", "points": "36", "meaning": "About 33 in 100 people with this score have high blood sugar.", "only_to_compare": false}], "answers": [{"key": "right-now", "label": "Warning signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["58 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 98 kg"], "origin": "clinician"}, {"key": "waist-cm", "label": "Waist", "lines": ["116 cm"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["Mother"], "origin": "self-reported"}, {"key": "high-blood-pressure", "label": "High blood pressure", "lines": ["Yes"], "origin": "self-reported"}, {"key": "general-health", "label": "General health", "lines": ["Fair"], "origin": "self-reported"}, {"key": "medicines-count", "label": "Prescribed medicines", "lines": ["3"], "origin": "self-reported"}, {"key": "cholesterol-medicine", "label": "Cholesterol medicine", "lines": ["Yes"], "origin": "self-reported"}, {"key": "smoking", "label": "Smoking", "lines": ["Yes"], "origin": "self-reported"}, {"key": "active", "label": "Active", "lines": ["No"], "origin": "self-reported"}, {"key": "education", "label": "Education", "lines": ["I finished secondary school"], "origin": "self-reported"}], "guidance": [{"name": "stop_smoking", "text": "Stopping smoking is one of the best things you can do for your health. A pharmacy or your GP surgery can tell you about free help.", "heading": "Get help to stop smoking", "before_figures": false}, {"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 11, "words": "11 in 100", "others": 89}, {"count": 53, "words": "53 in 100", "others": 47}, {"count": 39, "words": "39 in 100", "others": 61}]}, {"label": "5 kg lighter", "risks": [{"count": 10, "words": "10 in 100", "others": 90}, {"count": 49, "words": "49 in 100", "others": 51}, {"count": 34, "words": "34 in 100", "others": 66}]}, {"label": "10 kg lighter", "risks": [{"count": 8, "words": "8 in 100", "others": 92}, {"count": 45, "words": "45 in 100", "others": 55}, {"count": 30, "words": "30 in 100", "others": 70}]}, {"label": "15 kg lighter", "risks": [{"count": 7, "words": "7 in 100", "others": 93}, {"count": 42, "words": "42 in 100", "others": 58}, {"count": 25, "words": "25 in 100", "others": 75}]}], "titles": ["Diabetes now", "Raised blood sugar now", "Diabetes in the next 10 years"], "rounding_hides_a_drop": false}, "withdrawn": [], "next_check": "blood-results", "recheck_on": "2028-01-04", "why_no_figure": "", "more_questions": 4}', '818d32c3', 'nice-4d2eea5d', 6, '8138a70e-7e37-41a7-b0af-3b745989ba5a', 'nice'),
	(8, '2027-01-04 16:52:16.771242+00', 1, '{"age": 50.0, "sex": "male", "active": "no", "region": "low", "thirst": "no", "thrush": "no", "confused": "no", "diabetes": "none", "vomiting": "no", "waist_cm": 116.0, "ethnicity": "black_caribbean", "height_cm": 175.0, "tiredness": "no", "weight_kg": 104.0, "recent_test": "none", "high_ketones": "no", "slow_healing": "no", "fruity_breath": "no", "blurred_vision": "no", "child_diabetes": "no", "deep_breathing": "no", "father_diabetes": "no", "mother_diabetes": "yes", "sibling_diabetes": "no", "high_glucose_ever": "no", "frequent_urination": "no", "high_blood_pressure": "yes", "unplanned_weight_loss": "no", "wider_family_diabetes": "no"}', '{"ada": {"low": 8.0, "high": 8.0, "notes": [], "scale": "points", "title": "American Diabetes Association risk test", "value": 8.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "canrisk": {"low": 40.0, "high": 47.0, "notes": ["active stands in for active_daily", "needs vegetables_daily", "ethnicity stands in for the parents'' groups", "needs education"], "scale": "points", "title": "Canadian diabetes risk score (CANRISK)", "value": null, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "ausdrisk": {"low": 19.0, "high": 26.0, "notes": ["ethnicity stands in for asian_or_aboriginal_descent", "ethnicity stands in for indigenous_descent", "needs higher_risk_birthplace", "needs bp_medicine", "needs smokes_daily", "needs vegetables_daily", "active stands in for active_weekly"], "scale": "points", "title": "Australian diabetes risk score (AUSDRISK)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 5 years", "version": "1", "horizon_years": 5}, "findrisc": {"low": 16.0, "high": 19.0, "notes": ["active stands in for active_daily", "needs vegetables_daily", "needs bp_medicine_ever"], "scale": "points", "title": "Finnish diabetes risk score (FINDRISC)", "value": null, "status": "published", "outcome": "getting type 2 diabetes in the next 10 years", "version": "1", "horizon_years": 10}, "leicester": {"low": 36.0, "high": 36.0, "notes": [], "scale": "points", "title": "Leicester diabetes risk score", "value": 36.0, "status": "published", "outcome": "having type 2 diabetes or high blood sugar now without knowing it", "version": "1", "horizon_years": null}, "diabetes_10y": {"low": 0.3283489153905606, "high": 0.4634838237125369, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Diabetes in the next 10 years", "value": 0.38670638414687064, "status": "fitted", "outcome": "be told they have diabetes in the next 10 years", "version": "nhanes-3aa5e298", "horizon_years": 10}, "raised_blood_sugar": {"low": 0.24572358205459952, "high": 0.4751059311366834, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Raised blood sugar now", "value": 0.3519211644832752, "status": "fitted", "outcome": "have raised blood sugar on a blood test", "version": "nhanes-a12060ef", "horizon_years": null}, "undiagnosed_diabetes": {"low": 0.0514163420868206, "high": 0.12306398994207522, "notes": ["expected risk, since some answers are unknown"], "scale": "probability", "title": "Diabetes now", "value": 0.08021925534499473, "status": "fitted", "outcome": "have a blood test result in the diabetes range", "version": "nhanes-4caac4c4", "horizon_years": null}}', '{"bmi": 33.959183673, "risks": [{"band": "", "name": "undiagnosed_diabetes", "risk": {"count": 8, "words": "8 in 100", "others": 92}, "range": [{"count": 5, "words": "5 in 100", "others": 95}, {"count": 12, "words": "12 in 100", "others": 88}], "title": "Diabetes now", "caveat": "", "drivers": [{"bar": 10, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 5, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 3, "label": "Diabetes in your family", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Not being active", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who is active"}, {"bar": 1, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 1, "label": "Your waist", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone with the usual waist for your weight"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "have a blood test result in the diabetes range", "typical": {"count": 1, "words": "1 in 100", "others": 99}, "version": "nhanes-4caac4c4", "test_from": 3, "among_diagnosed": false}, {"band": "", "name": "raised_blood_sugar", "risk": {"count": 35, "words": "35 in 100", "others": 65}, "range": [{"count": 25, "words": "25 in 100", "others": 75}, {"count": 48, "words": "48 in 100", "others": 52}], "title": "Raised blood sugar now", "caveat": "", "drivers": [{"bar": 7, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 6, "label": "Your ethnic background", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 3, "label": "Your sex at birth", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 2, "label": "Diabetes in your family", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 1, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 1, "label": "Not being active", "effect": "Raises it a little", "raises": true, "changeable": true, "comparison": "Compared with someone who is active"}], "outcome": "have raised blood sugar on a blood test", "typical": {"count": 7, "words": "7 in 100", "others": 93}, "version": "nhanes-a12060ef", "test_from": null, "among_diagnosed": false}, {"band": "", "name": "diabetes_10y", "risk": {"count": 39, "words": "39 in 100", "others": 61}, "range": [{"count": 33, "words": "33 in 100", "others": 67}, {"count": 46, "words": "46 in 100", "others": 54}], "title": "Diabetes in the next 10 years", "caveat": "This figure is less sure. It rests on what people recalled about their past.", "drivers": [{"bar": 8, "label": "Your weight", "effect": "Raises it a lot", "raises": true, "changeable": true, "comparison": "Compared with someone at the top of the healthy weight range"}, {"bar": 5, "label": "Diabetes in your family", "effect": "Raises it a lot", "raises": true, "changeable": false, "comparison": "Compared with someone with none in their close family"}, {"bar": 2, "label": "Your ethnic background", "effect": "Raises it", "raises": true, "changeable": false, "comparison": "Compared with someone from a white background"}, {"bar": 2, "label": "Your sex at birth", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone born female"}, {"bar": 1, "label": "Your age", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone aged 45"}, {"bar": 1, "label": "Having high blood pressure", "effect": "Raises it a little", "raises": true, "changeable": false, "comparison": "Compared with someone who has never had it"}], "outcome": "be told they have diabetes in the next 10 years", "typical": {"count": 8, "words": "8 in 100", "others": 92}, "version": "nhanes-3aa5e298", "test_from": null, "among_diagnosed": false}], "title": "ADA risk test", "advice": [{"note": "risk at or over the blood-test threshold", "rule": "risk_above_threshold", "level": "blood_test", "steps": ["Ask for a blood sugar test. The usual one is called HbA1c, and you can eat first.", "When you have your result, we can help you make sense of it."], "action": "Ask your GP surgery for a blood test", "reason": "Your answers show that a test is worth having. It does not mean that you have diabetes: only a blood test can tell.", "finding": "Risk at or over the blood-test threshold", "deadline": "Within a month", "criterion": "Modelled chance of HbA1c 48 mmol/mol (6.5%) or more is at or over the blood-test threshold, and no result from the past year", "within_hours": 720.0, "practice_action": "blood_test"}], "credit": "From the American Diabetes Association, based on work by Bang and others (2009).", "scores": [{"band": "Raised risk", "name": "ada", "title": "American Diabetes Association risk test", "points": "8", "meaning": "People with this score are more likely to have diabetes or high blood sugar.", "only_to_compare": false}, {"band": "High risk", "name": "leicester", "title": "Leicester diabetes risk score", "points": "36", "meaning": "About 33 in 100 people with this score have high blood sugar.", "only_to_compare": false}], "answers": [{"key": "right-now", "label": "Warning signs right now", "lines": ["None of these"], "origin": "self-reported"}, {"key": "lately", "label": "Symptoms", "lines": ["None of these"], "origin": "self-reported"}, {"key": "age", "label": "Age", "lines": ["50 years"], "origin": "self-reported"}, {"key": "sex", "label": "Sex at birth", "lines": ["Male"], "origin": "self-reported"}, {"key": "ethnicity", "label": "Ethnic group", "lines": ["Black Caribbean"], "origin": "self-reported"}, {"key": "diabetes", "label": "Diabetes", "lines": ["No"], "origin": "self-reported"}, {"key": "recent-test", "label": "Blood test in the past year", "lines": ["No"], "origin": "self-reported"}, {"key": "past-blood-sugar", "label": "High blood sugar in the past", "lines": ["No"], "origin": "self-reported"}, {"key": "height-cm", "label": "Height and weight", "lines": ["Height: 175 cm", "Weight: 104 kg"], "origin": "self-reported"}, {"key": "waist-cm", "label": "Waist", "lines": ["116 cm"], "origin": "self-reported"}, {"key": "family", "label": "Family with diabetes", "lines": ["Mother"], "origin": "self-reported"}, {"key": "high-blood-pressure", "label": "High blood pressure", "lines": ["Yes"], "origin": "self-reported"}, {"key": "active", "label": "Active", "lines": ["No"], "origin": "self-reported"}], "guidance": [{"name": "obesity", "text": "Your weight is well above the healthy range for your height and background. Losing even a little can help, and your GP surgery can tell you about support.", "heading": "You can get help with your weight", "before_figures": false}, {"name": "healthy_habits", "text": "Be active on most days, in a way that suits you. Eat plenty of vegetables and whole grains, and choose water over sugary drinks.", "heading": "Healthy habits that help", "before_figures": false}], "what_ifs": {"rows": [{"label": "As you are now", "risks": [{"count": 8, "words": "8 in 100", "others": 92}, {"count": 35, "words": "35 in 100", "others": 65}, {"count": 39, "words": "39 in 100", "others": 61}]}, {"label": "5 kg lighter", "risks": [{"count": 7, "words": "7 in 100", "others": 93}, {"count": 31, "words": "31 in 100", "others": 69}, {"count": 34, "words": "34 in 100", "others": 66}]}, {"label": "10 kg lighter", "risks": [{"count": 6, "words": "6 in 100", "others": 94}, {"count": 28, "words": "28 in 100", "others": 72}, {"count": 29, "words": "29 in 100", "others": 71}]}, {"label": "16 kg lighter", "risks": [{"count": 5, "words": "5 in 100", "others": 95}, {"count": 25, "words": "25 in 100", "others": 75}, {"count": 24, "words": "24 in 100", "others": 76}]}], "titles": ["Diabetes now", "Raised blood sugar now", "Diabetes in the next 10 years"], "rounding_hides_a_drop": false}, "withdrawn": [], "next_check": "blood-results", "recheck_on": "2028-01-04", "why_no_figure": "", "more_questions": 0}', 'fdcea99f', 'nice-4d2eea5d', NULL, 'b4561b56-2a42-42f5-9b7e-b25f8d16f5ab', 'nice');
INSERT INTO public.results_wording VALUES
	(1, 'blood-results', '3bb27751', 'Understand your blood results', '[{"key": "right-now", "hint": "We ask first, in case you need help today. Tick all that apply.", "text": "Do you have any of these right now?", "items": [{"kind": "boolean", "name": "confused", "text": "Confused, or hard to wake up", "options": {}}, {"kind": "boolean", "name": "deep_breathing", "text": "Deep or fast breathing, at rest", "options": {}}, {"kind": "boolean", "name": "fruity_breath", "text": "Breath that smells fruity", "options": {}}, {"kind": "boolean", "name": "vomiting", "text": "Being sick, or stomach pain", "options": {}}, {"kind": "boolean", "name": "high_ketones", "text": "A high ketone test", "options": {}}], "label": "Warning signs right now"}, {"key": "lately", "hint": "Tick all that apply.", "text": "Have you had any of these lately?", "items": [{"kind": "boolean", "name": "thirst", "text": "Feeling very thirsty", "options": {}}, {"kind": "boolean", "name": "frequent_urination", "text": "Peeing more than usual", "options": {}}, {"kind": "boolean", "name": "unplanned_weight_loss", "text": "Losing weight without trying", "options": {}}, {"kind": "boolean", "name": "thrush", "text": "Thrush that keeps coming back", "options": {}}, {"kind": "boolean", "name": "slow_healing", "text": "Cuts that are slow to heal", "options": {}}, {"kind": "boolean", "name": "blurred_vision", "text": "Blurred vision", "options": {}}, {"kind": "boolean", "name": "tiredness", "text": "Feeling very tired", "options": {}}], "label": "Symptoms"}, {"key": "diabetes", "hint": "Do not count prediabetes, or diabetes that ended after a pregnancy.", "text": "Has a doctor or nurse told you that you have diabetes?", "items": [{"kind": "choice", "name": "diabetes", "text": "Has a doctor or nurse told you that you have diabetes?", "options": {"none": "No", "type1": "Yes, type 1", "type2": "Yes, type 2", "unsure": "I am not sure"}}], "label": "Diabetes"}, {"key": "rapid-onset", "hint": "", "text": "When did the thirst or peeing start?", "items": [{"kind": "boolean", "name": "rapid_onset", "text": "When did the thirst or peeing start?", "options": {"no": "2 months ago or more", "yes": "Days or weeks ago"}}], "label": "When thirst or peeing began"}, {"key": "feet", "hint": "Look at both feet. With diabetes, a wound may not hurt. Tick all that apply.", "text": "Do you have either of these on a foot?", "items": [{"kind": "boolean", "name": "foot_wound", "text": "A cut, blister, sore or infection that has not healed", "options": {}}, {"kind": "boolean", "name": "foot_danger_signs", "text": "A wound that seems serious, or a toe that has turned black", "options": {}}], "label": "Feet"}, {"key": "age", "hint": "", "text": "How old are you?", "items": [{"kind": "number", "name": "age", "text": "How old are you?", "options": {}}], "label": "Age"}, {"key": "sex", "hint": "We ask because the risk is not the same for female and male bodies.", "text": "What sex were you at birth?", "items": [{"kind": "choice", "name": "sex", "text": "What sex were you at birth?", "options": {"male": "Male", "female": "Female"}}], "label": "Sex at birth"}, {"key": "ethnicity", "hint": "Some groups get diabetes at a younger age or a lower weight.", "text": "What is your ethnic group?", "items": [{"kind": "choice", "name": "ethnicity", "text": "What is your ethnic group?", "options": {"asian": "Any other Asian group", "black": "Any other Black group", "other": "Arab, mixed or any other group", "white": "White", "hispanic": "Latin American or Hispanic", "east_asian": "Chinese or other East Asian", "south_asian": "South Asian", "black_african": "Black African", "black_caribbean": "Black Caribbean"}}], "label": "Ethnic group"}, {"key": "pregnant", "hint": "", "text": "Are you pregnant?", "items": [{"kind": "boolean", "name": "pregnant", "text": "Are you pregnant?", "options": {"no": "No", "yes": "Yes"}}], "label": "Pregnant"}, {"key": "past-blood-sugar", "hint": "Tick all that apply.", "text": "Have you ever been told that your blood sugar was high?", "items": [{"kind": "boolean", "name": "high_glucose_ever", "text": "Yes, at a check-up or when I was ill", "options": {}}, {"kind": "boolean", "name": "gestational_diabetes", "text": "Yes, when I was pregnant", "options": {}}], "label": "High blood sugar in the past"}, {"key": "hba1c", "hint": "This test shows your blood sugar over the past 2 to 3 months.", "text": "What was your last HbA1c result?", "items": [{"kind": "number", "name": "hba1c", "text": "What was your last HbA1c result?", "options": {}}], "label": "HbA1c"}, {"key": "fasting-glucose", "hint": "Only count a lab test taken after a night with no food.", "text": "What was your last fasting glucose result?", "items": [{"kind": "number", "name": "fasting_glucose", "text": "What was your last fasting glucose result?", "options": {}}], "label": "Fasting glucose"}, {"key": "random-glucose", "hint": "Such as a finger-prick test, or a test after you had eaten. Do not put an HbA1c here.", "text": "If you had any other blood sugar test, what was the result?", "items": [{"kind": "number", "name": "random_glucose", "text": "If you had any other blood sugar test, what was the result?", "options": {}}], "label": "Blood sugar, not fasting"}, {"key": "total-cholesterol", "hint": "", "text": "What was your total cholesterol?", "items": [{"kind": "number", "name": "total_cholesterol", "text": "What was your total cholesterol?", "options": {}}], "label": "Total cholesterol"}, {"key": "hdl", "hint": "It is often called “good” cholesterol.", "text": "What was your HDL cholesterol?", "items": [{"kind": "number", "name": "hdl", "text": "What was your HDL cholesterol?", "options": {}}], "label": "HDL cholesterol"}, {"key": "triglycerides", "hint": "This is a fat in the blood. It is on the same report as your cholesterol.", "text": "What was your triglycerides result?", "items": [{"kind": "number", "name": "triglycerides", "text": "What was your triglycerides result?", "options": {}}], "label": "Triglycerides"}, {"key": "sbp-mmhg", "hint": "It has two numbers, like 130 over 80. A home reading is fine.", "text": "What was your last blood pressure reading?", "items": [{"kind": "number", "name": "sbp_mmhg", "text": "Top number", "options": {}}, {"kind": "number", "name": "dbp_mmhg", "text": "Bottom number", "options": {}}], "label": "Blood pressure"}, {"key": "with-that-reading", "hint": "We ask because of the reading you just gave. Tick all that apply.", "text": "Is either of these true for you?", "items": [{"kind": "boolean", "name": "chest_pain_or_collapse", "text": "I have chest pain or am short of breath now, or I have just collapsed", "options": {}}, {"kind": "boolean", "name": "fainting", "text": "I have fainted, or nearly fainted, in the past few days", "options": {}}], "label": "Chest pain or fainting"}, {"key": "at-the-test", "hint": "They can make the result too high or too low. Tick all that apply.", "text": "Were any of these true when you had the HbA1c test?", "items": [{"kind": "boolean", "name": "acute_illness", "text": "I was very unwell", "options": {}}, {"kind": "boolean", "name": "recent_birth", "text": "I had given birth in the past 2 months", "options": {}}, {"kind": "boolean", "name": "glucose_raising_medicine", "text": "I took steroids or antipsychotics", "options": {}}, {"kind": "boolean", "name": "blood_disorder", "text": "I had a blood problem", "options": {}}, {"kind": "boolean", "name": "pancreas_damage", "text": "I had pancreatitis, or surgery on my pancreas", "options": {}}, {"kind": "boolean", "name": "advanced_kidney_disease", "text": "I had severe kidney disease", "options": {}}, {"kind": "boolean", "name": "transfusion_or_splenectomy", "text": "I had just been given blood, or had no spleen", "options": {}}, {"kind": "boolean", "name": "antiretrovirals", "text": "I took medicine for HIV", "options": {}}], "label": "Things that can make HbA1c wrong"}, {"key": "height-cm", "hint": "If you are not sure, give your best guess.", "text": "What are your height and weight?", "items": [{"kind": "number", "name": "height_cm", "text": "Height", "options": {}}, {"kind": "number", "name": "weight_kg", "text": "Weight", "options": {}}], "label": "Height and weight"}, {"key": "support", "hint": "We ask so that any support we suggest is safe for you.", "text": "Are any of these true for you?", "items": [{"kind": "boolean", "name": "eating_disorder", "text": "I have an eating disorder", "options": {}}, {"kind": "boolean", "name": "recent_bariatric_surgery", "text": "I had weight loss surgery in the past 2 years", "options": {}}], "label": "Eating disorder or weight loss surgery"}, {"key": "bp-medicine", "hint": "", "text": "Do you take medicine for high blood pressure?", "items": [{"kind": "boolean", "name": "bp_medicine", "text": "Do you take medicine for high blood pressure?", "options": {"no": "No", "yes": "Yes"}}], "label": "Blood pressure medicine"}, {"key": "heart-disease", "hint": "Such as a heart attack, angina, a stent or a bypass.", "text": "Have you ever had heart disease?", "items": [{"kind": "boolean", "name": "heart_disease", "text": "Have you ever had heart disease?", "options": {"no": "No", "yes": "Yes"}}], "label": "Heart disease"}, {"key": "stroke", "hint": "Count a mini stroke (TIA) too.", "text": "Have you ever had a stroke?", "items": [{"kind": "boolean", "name": "stroke", "text": "Have you ever had a stroke?", "options": {"no": "No", "yes": "Yes"}}], "label": "Stroke"}, {"key": "family", "hint": "Count blood relatives, living or dead, with any type. Tick all that apply.", "text": "Who in your family has had diabetes?", "items": [{"kind": "boolean", "name": "mother_diabetes", "text": "Mother", "options": {}}, {"kind": "boolean", "name": "father_diabetes", "text": "Father", "options": {}}, {"kind": "boolean", "name": "sibling_diabetes", "text": "Brother or sister", "options": {}}, {"kind": "boolean", "name": "child_diabetes", "text": "Child", "options": {}}, {"kind": "boolean", "name": "wider_family_diabetes", "text": "Grandparent, aunt, uncle or first cousin", "options": {}}], "label": "Family with diabetes"}, {"key": "waist-cm", "hint": "Only if you have a tape measure. Do not use your trouser size.", "text": "What does your waist measure?", "items": [{"kind": "number", "name": "waist_cm", "text": "What does your waist measure?", "options": {}}], "label": "Waist"}, {"key": "research-consent", "hint": "We would also use any blood sugar results that your GP surgery adds to this site. We would first remove anything that could show who you are. Your result is the same if you say no.", "text": "Can we use your answers for research?", "items": [{"kind": "boolean", "name": "research_consent", "text": "Can we use your answers for research?", "options": {"no": "No", "yes": "Yes"}}], "label": "Use for research"}]', '[]'),
	(2, 'heart-risk', '02a45ab3', 'Check your heart risk', '[{"key": "right-now", "hint": "We ask first, in case you need help today. Tick all that apply.", "text": "Do you have any of these right now?", "items": [{"kind": "boolean", "name": "confused", "text": "Confused, or hard to wake up", "options": {}}, {"kind": "boolean", "name": "deep_breathing", "text": "Deep or fast breathing, at rest", "options": {}}, {"kind": "boolean", "name": "fruity_breath", "text": "Breath that smells fruity", "options": {}}, {"kind": "boolean", "name": "vomiting", "text": "Being sick, or stomach pain", "options": {}}, {"kind": "boolean", "name": "high_ketones", "text": "A high ketone test", "options": {}}], "label": "Warning signs right now"}, {"key": "lately", "hint": "Tick all that apply.", "text": "Have you had any of these lately?", "items": [{"kind": "boolean", "name": "thirst", "text": "Feeling very thirsty", "options": {}}, {"kind": "boolean", "name": "frequent_urination", "text": "Peeing more than usual", "options": {}}, {"kind": "boolean", "name": "unplanned_weight_loss", "text": "Losing weight without trying", "options": {}}, {"kind": "boolean", "name": "thrush", "text": "Thrush that keeps coming back", "options": {}}, {"kind": "boolean", "name": "slow_healing", "text": "Cuts that are slow to heal", "options": {}}, {"kind": "boolean", "name": "blurred_vision", "text": "Blurred vision", "options": {}}, {"kind": "boolean", "name": "tiredness", "text": "Feeling very tired", "options": {}}], "label": "Symptoms"}, {"key": "diabetes", "hint": "Do not count prediabetes, or diabetes that ended after a pregnancy.", "text": "Has a doctor or nurse told you that you have diabetes?", "items": [{"kind": "choice", "name": "diabetes", "text": "Has a doctor or nurse told you that you have diabetes?", "options": {"none": "No", "type1": "Yes, type 1", "type2": "Yes, type 2", "unsure": "I am not sure"}}], "label": "Diabetes"}, {"key": "rapid-onset", "hint": "", "text": "When did the thirst or peeing start?", "items": [{"kind": "boolean", "name": "rapid_onset", "text": "When did the thirst or peeing start?", "options": {"no": "2 months ago or more", "yes": "Days or weeks ago"}}], "label": "When thirst or peeing began"}, {"key": "feet", "hint": "Look at both feet. With diabetes, a wound may not hurt. Tick all that apply.", "text": "Do you have either of these on a foot?", "items": [{"kind": "boolean", "name": "foot_wound", "text": "A cut, blister, sore or infection that has not healed", "options": {}}, {"kind": "boolean", "name": "foot_danger_signs", "text": "A wound that seems serious, or a toe that has turned black", "options": {}}], "label": "Feet"}, {"key": "age", "hint": "", "text": "How old are you?", "items": [{"kind": "number", "name": "age", "text": "How old are you?", "options": {}}], "label": "Age"}, {"key": "sex", "hint": "We ask because the risk is not the same for female and male bodies.", "text": "What sex were you at birth?", "items": [{"kind": "choice", "name": "sex", "text": "What sex were you at birth?", "options": {"male": "Male", "female": "Female"}}], "label": "Sex at birth"}, {"key": "ethnicity", "hint": "Some groups get diabetes at a younger age or a lower weight.", "text": "What is your ethnic group?", "items": [{"kind": "choice", "name": "ethnicity", "text": "What is your ethnic group?", "options": {"asian": "Any other Asian group", "black": "Any other Black group", "other": "Arab, mixed or any other group", "white": "White", "hispanic": "Latin American or Hispanic", "east_asian": "Chinese or other East Asian", "south_asian": "South Asian", "black_african": "Black African", "black_caribbean": "Black Caribbean"}}], "label": "Ethnic group"}, {"key": "pregnant", "hint": "", "text": "Are you pregnant?", "items": [{"kind": "boolean", "name": "pregnant", "text": "Are you pregnant?", "options": {"no": "No", "yes": "Yes"}}], "label": "Pregnant"}, {"key": "hba1c", "hint": "This test shows your blood sugar over the past 2 to 3 months.", "text": "What was your last HbA1c result?", "items": [{"kind": "number", "name": "hba1c", "text": "What was your last HbA1c result?", "options": {}}], "label": "HbA1c"}, {"key": "sbp-mmhg", "hint": "It has two numbers, like 130 over 80. A home reading is fine.", "text": "What was your last blood pressure reading?", "items": [{"kind": "number", "name": "sbp_mmhg", "text": "Top number", "options": {}}, {"kind": "number", "name": "dbp_mmhg", "text": "Bottom number", "options": {}}], "label": "Blood pressure"}, {"key": "egfr", "hint": "It shows how well your kidneys work. If it says “over 90”, enter 90.", "text": "What was your last eGFR result?", "items": [{"kind": "number", "name": "egfr", "text": "What was your last eGFR result?", "options": {}}], "label": "eGFR (kidney test)"}, {"key": "with-that-reading", "hint": "We ask because of the reading you just gave. Tick all that apply.", "text": "Is either of these true for you?", "items": [{"kind": "boolean", "name": "chest_pain_or_collapse", "text": "I have chest pain or am short of breath now, or I have just collapsed", "options": {}}, {"kind": "boolean", "name": "fainting", "text": "I have fainted, or nearly fainted, in the past few days", "options": {}}], "label": "Chest pain or fainting"}, {"key": "creatinine", "hint": "We can work out your eGFR from this.", "text": "What was your last blood creatinine result?", "items": [{"kind": "number", "name": "creatinine", "text": "What was your last blood creatinine result?", "options": {}}], "label": "Creatinine (kidney test)"}, {"key": "bp-medicine", "hint": "", "text": "Do you take medicine for high blood pressure?", "items": [{"kind": "boolean", "name": "bp_medicine", "text": "Do you take medicine for high blood pressure?", "options": {"no": "No", "yes": "Yes"}}], "label": "Blood pressure medicine"}, {"key": "heart-disease", "hint": "Such as a heart attack, angina, a stent or a bypass.", "text": "Have you ever had heart disease?", "items": [{"kind": "boolean", "name": "heart_disease", "text": "Have you ever had heart disease?", "options": {"no": "No", "yes": "Yes"}}], "label": "Heart disease"}, {"key": "stroke", "hint": "Count a mini stroke (TIA) too.", "text": "Have you ever had a stroke?", "items": [{"kind": "boolean", "name": "stroke", "text": "Have you ever had a stroke?", "options": {"no": "No", "yes": "Yes"}}], "label": "Stroke"}, {"key": "conditions", "hint": "Tick all that apply.", "text": "Have you been told that you have any of these?", "items": [{"kind": "boolean", "name": "artery_disease", "text": "Narrow arteries in your legs", "options": {}}, {"kind": "boolean", "name": "albuminuria", "text": "Protein in your pee", "options": {}}, {"kind": "boolean", "name": "familial_hypercholesterolaemia", "text": "Very high cholesterol that you were born with", "options": {}}, {"kind": "boolean", "name": "atrial_fibrillation", "text": "An uneven heartbeat", "options": {}}], "label": "Other conditions"}, {"key": "total-cholesterol", "hint": "", "text": "What was your total cholesterol?", "items": [{"kind": "number", "name": "total_cholesterol", "text": "What was your total cholesterol?", "options": {}}], "label": "Total cholesterol"}, {"key": "hdl", "hint": "It is often called “good” cholesterol.", "text": "What was your HDL cholesterol?", "items": [{"kind": "number", "name": "hdl", "text": "What was your HDL cholesterol?", "options": {}}], "label": "HDL cholesterol"}, {"key": "age-at-diagnosis", "hint": "If you are not sure, give your best guess.", "text": "How old were you when you were told you have diabetes?", "items": [{"kind": "number", "name": "age_at_diagnosis", "text": "How old were you when you were told you have diabetes?", "options": {}}], "label": "Age at diagnosis"}, {"key": "smoking", "hint": "Count tobacco only, not vapes.", "text": "Do you smoke?", "items": [{"kind": "choice", "name": "smoking", "text": "Do you smoke?", "options": {"never": "No, I have never smoked", "former": "No, but I used to", "current": "Yes"}}], "label": "Smoking"}, {"key": "research-consent", "hint": "We would also use any blood sugar results that your GP surgery adds to this site. We would first remove anything that could show who you are. Your result is the same if you say no.", "text": "Can we use your answers for research?", "items": [{"kind": "boolean", "name": "research_consent", "text": "Can we use your answers for research?", "options": {"no": "No", "yes": "Yes"}}], "label": "Use for research"}]', '[]'),
	(3, 'diabetes-type', 'c718bb51', 'Check for signs of type 1 diabetes', '[{"key": "right-now", "hint": "We ask first, in case you need help today. Tick all that apply.", "text": "Do you have any of these right now?", "items": [{"kind": "boolean", "name": "confused", "text": "Confused, or hard to wake up", "options": {}}, {"kind": "boolean", "name": "deep_breathing", "text": "Deep or fast breathing, at rest", "options": {}}, {"kind": "boolean", "name": "fruity_breath", "text": "Breath that smells fruity", "options": {}}, {"kind": "boolean", "name": "vomiting", "text": "Being sick, or stomach pain", "options": {}}, {"kind": "boolean", "name": "high_ketones", "text": "A high ketone test", "options": {}}], "label": "Warning signs right now"}, {"key": "lately", "hint": "Tick all that apply.", "text": "Have you had any of these lately?", "items": [{"kind": "boolean", "name": "thirst", "text": "Feeling very thirsty", "options": {}}, {"kind": "boolean", "name": "frequent_urination", "text": "Peeing more than usual", "options": {}}, {"kind": "boolean", "name": "unplanned_weight_loss", "text": "Losing weight without trying", "options": {}}, {"kind": "boolean", "name": "thrush", "text": "Thrush that keeps coming back", "options": {}}, {"kind": "boolean", "name": "slow_healing", "text": "Cuts that are slow to heal", "options": {}}, {"kind": "boolean", "name": "blurred_vision", "text": "Blurred vision", "options": {}}, {"kind": "boolean", "name": "tiredness", "text": "Feeling very tired", "options": {}}], "label": "Symptoms"}, {"key": "diabetes", "hint": "Do not count prediabetes, or diabetes that ended after a pregnancy.", "text": "Has a doctor or nurse told you that you have diabetes?", "items": [{"kind": "choice", "name": "diabetes", "text": "Has a doctor or nurse told you that you have diabetes?", "options": {"none": "No", "type1": "Yes, type 1", "type2": "Yes, type 2", "unsure": "I am not sure"}}], "label": "Diabetes"}, {"key": "rapid-onset", "hint": "", "text": "When did the thirst or peeing start?", "items": [{"kind": "boolean", "name": "rapid_onset", "text": "When did the thirst or peeing start?", "options": {"no": "2 months ago or more", "yes": "Days or weeks ago"}}], "label": "When thirst or peeing began"}, {"key": "feet", "hint": "Look at both feet. With diabetes, a wound may not hurt. Tick all that apply.", "text": "Do you have either of these on a foot?", "items": [{"kind": "boolean", "name": "foot_wound", "text": "A cut, blister, sore or infection that has not healed", "options": {}}, {"kind": "boolean", "name": "foot_danger_signs", "text": "A wound that seems serious, or a toe that has turned black", "options": {}}], "label": "Feet"}, {"key": "age", "hint": "", "text": "How old are you?", "items": [{"kind": "number", "name": "age", "text": "How old are you?", "options": {}}], "label": "Age"}, {"key": "sex", "hint": "We ask because the risk is not the same for female and male bodies.", "text": "What sex were you at birth?", "items": [{"kind": "choice", "name": "sex", "text": "What sex were you at birth?", "options": {"male": "Male", "female": "Female"}}], "label": "Sex at birth"}, {"key": "ethnicity", "hint": "Some groups get diabetes at a younger age or a lower weight.", "text": "What is your ethnic group?", "items": [{"kind": "choice", "name": "ethnicity", "text": "What is your ethnic group?", "options": {"asian": "Any other Asian group", "black": "Any other Black group", "other": "Arab, mixed or any other group", "white": "White", "hispanic": "Latin American or Hispanic", "east_asian": "Chinese or other East Asian", "south_asian": "South Asian", "black_african": "Black African", "black_caribbean": "Black Caribbean"}}], "label": "Ethnic group"}, {"key": "pregnant", "hint": "", "text": "Are you pregnant?", "items": [{"kind": "boolean", "name": "pregnant", "text": "Are you pregnant?", "options": {"no": "No", "yes": "Yes"}}], "label": "Pregnant"}, {"key": "newly-diagnosed", "hint": "", "text": "Were you first told you have diabetes in the past year?", "items": [{"kind": "boolean", "name": "newly_diagnosed", "text": "Were you first told you have diabetes in the past year?", "options": {"no": "No", "yes": "Yes"}}], "label": "Diagnosed in the past year"}, {"key": "insulin", "hint": "", "text": "Do you take insulin?", "items": [{"kind": "boolean", "name": "insulin", "text": "Do you take insulin?", "options": {"no": "No", "yes": "Yes"}}], "label": "Insulin"}, {"key": "insulin-not-working", "hint": "", "text": "Is your blood sugar high now, and not coming down with insulin?", "items": [{"kind": "boolean", "name": "insulin_not_working", "text": "Is your blood sugar high now, and not coming down with insulin?", "options": {"no": "No", "yes": "Yes"}}], "label": "High blood sugar despite insulin"}, {"key": "ketones-mmol-l", "hint": "If you have not tested, tick “I don''t know”.", "text": "If you tested your blood ketones today, what was the result?", "items": [{"kind": "number", "name": "ketones_mmol_l", "text": "If you tested your blood ketones today, what was the result?", "options": {}}], "label": "Blood ketones today"}, {"key": "height-cm", "hint": "If you are not sure, give your best guess.", "text": "What are your height and weight?", "items": [{"kind": "number", "name": "height_cm", "text": "Height", "options": {}}, {"kind": "number", "name": "weight_kg", "text": "Weight", "options": {}}], "label": "Height and weight"}, {"key": "hba1c", "hint": "This test shows your blood sugar over the past 2 to 3 months.", "text": "What was your last HbA1c result?", "items": [{"kind": "number", "name": "hba1c", "text": "What was your last HbA1c result?", "options": {}}], "label": "HbA1c"}, {"key": "at-diagnosis", "hint": "Tick all that apply.", "text": "Did either of these happen when your diabetes was found?", "items": [{"kind": "boolean", "name": "weight_loss_at_diagnosis", "text": "I had lost weight fast, without trying", "options": {}}, {"kind": "boolean", "name": "ketones_at_diagnosis", "text": "I had ketones in my blood or pee", "options": {}}], "label": "When diabetes was found"}, {"key": "age-at-diagnosis", "hint": "If you are not sure, give your best guess.", "text": "How old were you when you were told you have diabetes?", "items": [{"kind": "number", "name": "age_at_diagnosis", "text": "How old were you when you were told you have diabetes?", "options": {}}], "label": "Age at diagnosis"}, {"key": "weight-at-diagnosis-kg", "hint": "", "text": "What did you weigh when you were told you have diabetes?", "items": [{"kind": "number", "name": "weight_at_diagnosis_kg", "text": "What did you weigh when you were told you have diabetes?", "options": {}}], "label": "Weight at diagnosis"}, {"key": "hba1c-at-diagnosis", "hint": "This is the blood test most often used to find diabetes.", "text": "What was your HbA1c when you were told you have diabetes?", "items": [{"kind": "number", "name": "hba1c_at_diagnosis", "text": "What was your HbA1c when you were told you have diabetes?", "options": {}}], "label": "HbA1c at diagnosis"}, {"key": "gad-antibodies", "hint": "This blood test helps to tell the type of diabetes. Many people do not have it.", "text": "What did your GAD antibody test show?", "items": [{"kind": "choice", "name": "gad_antibodies", "text": "What did your GAD antibody test show?", "options": {"negative": "Negative", "positive": "Positive", "not_tested": "I have not had this test"}}], "label": "GAD antibody test"}, {"key": "ia2-antibodies", "hint": "It is often done at the same time as the GAD test.", "text": "What did your IA-2 antibody test show?", "items": [{"kind": "choice", "name": "ia2_antibodies", "text": "What did your IA-2 antibody test show?", "options": {"negative": "Negative", "positive": "Positive", "not_tested": "I have not had this test"}}], "label": "IA-2 antibody test"}, {"key": "autoimmune-disease", "hint": "Such as coeliac or thyroid disease, or type 1 diabetes in your family.", "text": "Do you or your close family have an autoimmune disease?", "items": [{"kind": "boolean", "name": "autoimmune_disease", "text": "Do you or your close family have an autoimmune disease?", "options": {"no": "No", "yes": "Yes"}}], "label": "Autoimmune disease"}, {"key": "research-consent", "hint": "We would also use any blood sugar results that your GP surgery adds to this site. We would first remove anything that could show who you are. Your result is the same if you say no.", "text": "Can we use your answers for research?", "items": [{"kind": "boolean", "name": "research_consent", "text": "Can we use your answers for research?", "options": {"no": "No", "yes": "Yes"}}], "label": "Use for research"}]', '[]'),
	(4, 'findrisc', '9be23c23', 'FINDRISC', '[{"key": "right-now", "hint": "We ask first, in case you need help today. Tick all that apply.", "text": "Do you have any of these right now?", "items": [{"kind": "boolean", "name": "confused", "text": "Confused, or hard to wake up", "options": {}}, {"kind": "boolean", "name": "deep_breathing", "text": "Deep or fast breathing, at rest", "options": {}}, {"kind": "boolean", "name": "fruity_breath", "text": "Breath that smells fruity", "options": {}}, {"kind": "boolean", "name": "vomiting", "text": "Being sick, or stomach pain", "options": {}}, {"kind": "boolean", "name": "high_ketones", "text": "A high ketone test", "options": {}}], "label": "Warning signs right now"}, {"key": "lately", "hint": "Tick all that apply.", "text": "Have you had any of these lately?", "items": [{"kind": "boolean", "name": "thirst", "text": "Feeling very thirsty", "options": {}}, {"kind": "boolean", "name": "frequent_urination", "text": "Peeing more than usual", "options": {}}, {"kind": "boolean", "name": "unplanned_weight_loss", "text": "Losing weight without trying", "options": {}}, {"kind": "boolean", "name": "thrush", "text": "Thrush that keeps coming back", "options": {}}, {"kind": "boolean", "name": "slow_healing", "text": "Cuts that are slow to heal", "options": {}}, {"kind": "boolean", "name": "blurred_vision", "text": "Blurred vision", "options": {}}, {"kind": "boolean", "name": "tiredness", "text": "Feeling very tired", "options": {}}], "label": "Symptoms"}, {"key": "diabetes", "hint": "Do not count prediabetes, or diabetes that ended after a pregnancy.", "text": "Has a doctor or nurse told you that you have diabetes?", "items": [{"kind": "choice", "name": "diabetes", "text": "Has a doctor or nurse told you that you have diabetes?", "options": {"none": "No", "type1": "Yes, type 1", "type2": "Yes, type 2", "unsure": "I am not sure"}}], "label": "Diabetes"}, {"key": "rapid-onset", "hint": "", "text": "When did the thirst or peeing start?", "items": [{"kind": "boolean", "name": "rapid_onset", "text": "When did the thirst or peeing start?", "options": {"no": "2 months ago or more", "yes": "Days or weeks ago"}}], "label": "When thirst or peeing began"}, {"key": "feet", "hint": "Look at both feet. With diabetes, a wound may not hurt. Tick all that apply.", "text": "Do you have either of these on a foot?", "items": [{"kind": "boolean", "name": "foot_wound", "text": "A cut, blister, sore or infection that has not healed", "options": {}}, {"kind": "boolean", "name": "foot_danger_signs", "text": "A wound that seems serious, or a toe that has turned black", "options": {}}], "label": "Feet"}, {"key": "age", "hint": "", "text": "How old are you?", "items": [{"kind": "number", "name": "age", "text": "How old are you?", "options": {}}], "label": "Age"}, {"key": "sex", "hint": "We ask because the risk is not the same for female and male bodies.", "text": "What sex were you at birth?", "items": [{"kind": "choice", "name": "sex", "text": "What sex were you at birth?", "options": {"male": "Male", "female": "Female"}}], "label": "Sex at birth"}, {"key": "ethnicity", "hint": "Some groups get diabetes at a younger age or a lower weight.", "text": "What is your ethnic group?", "items": [{"kind": "choice", "name": "ethnicity", "text": "What is your ethnic group?", "options": {"asian": "Any other Asian group", "black": "Any other Black group", "other": "Arab, mixed or any other group", "white": "White", "hispanic": "Latin American or Hispanic", "east_asian": "Chinese or other East Asian", "south_asian": "South Asian", "black_african": "Black African", "black_caribbean": "Black Caribbean"}}], "label": "Ethnic group"}, {"key": "pregnant", "hint": "", "text": "Are you pregnant?", "items": [{"kind": "boolean", "name": "pregnant", "text": "Are you pregnant?", "options": {"no": "No", "yes": "Yes"}}], "label": "Pregnant"}, {"key": "recent-test", "hint": "It may have been called an HbA1c test or a fasting glucose test.", "text": "Have you had a blood test for diabetes in the past year?", "items": [{"kind": "choice", "name": "recent_test", "text": "Have you had a blood test for diabetes in the past year?", "options": {"none": "No", "normal": "Yes, and it was normal", "raised": "Yes, and it was a bit high", "diabetes_range": "Yes, and it was high enough to be diabetes", "result_unknown": "Yes, but I have not had the result"}}], "label": "Blood test in the past year"}, {"key": "past-blood-sugar", "hint": "Tick all that apply.", "text": "Have you ever been told that your blood sugar was high?", "items": [{"kind": "boolean", "name": "high_glucose_ever", "text": "Yes, at a check-up or when I was ill", "options": {}}, {"kind": "boolean", "name": "gestational_diabetes", "text": "Yes, when I was pregnant", "options": {}}], "label": "High blood sugar in the past"}, {"key": "height-cm", "hint": "If you are not sure, give your best guess.", "text": "What are your height and weight?", "items": [{"kind": "number", "name": "height_cm", "text": "Height", "options": {}}, {"kind": "number", "name": "weight_kg", "text": "Weight", "options": {}}], "label": "Height and weight"}, {"key": "waist-cm", "hint": "Only if you have a tape measure. Do not use your trouser size.", "text": "What does your waist measure?", "items": [{"kind": "number", "name": "waist_cm", "text": "What does your waist measure?", "options": {}}], "label": "Waist"}, {"key": "family", "hint": "Count blood relatives, living or dead, with any type. Tick all that apply.", "text": "Who in your family has had diabetes?", "items": [{"kind": "boolean", "name": "mother_diabetes", "text": "Mother", "options": {}}, {"kind": "boolean", "name": "father_diabetes", "text": "Father", "options": {}}, {"kind": "boolean", "name": "sibling_diabetes", "text": "Brother or sister", "options": {}}, {"kind": "boolean", "name": "child_diabetes", "text": "Child", "options": {}}, {"kind": "boolean", "name": "wider_family_diabetes", "text": "Grandparent, aunt, uncle or first cousin", "options": {}}], "label": "Family with diabetes"}, {"key": "high-blood-pressure", "hint": "Say yes if you have ever taken medicine for it.", "text": "Have you ever been told that you have high blood pressure?", "items": [{"kind": "boolean", "name": "high_blood_pressure", "text": "Have you ever been told that you have high blood pressure?", "options": {"no": "No", "yes": "Yes"}}], "label": "High blood pressure"}, {"key": "active-daily", "hint": "Count brisk walks, and activity at work or at home.", "text": "Are you active for 30 minutes or more each day?", "items": [{"kind": "boolean", "name": "active_daily", "text": "Are you active for 30 minutes or more each day?", "options": {"no": "No", "yes": "Yes"}}], "label": "Active 30 minutes a day"}, {"key": "active", "hint": "Count anything that makes you breathe faster for 10 minutes or more, such as a brisk walk. Do not count work or getting to places.", "text": "In a normal week, do you do any sport or exercise?", "items": [{"kind": "boolean", "name": "active", "text": "In a normal week, do you do any sport or exercise?", "options": {"no": "No", "yes": "Yes"}}], "label": "Active"}, {"key": "vegetables-daily", "hint": "", "text": "Do you eat fruit or vegetables every day?", "items": [{"kind": "boolean", "name": "vegetables_daily", "text": "Do you eat fruit or vegetables every day?", "options": {"no": "No", "yes": "Yes"}}], "label": "Fruit or vegetables daily"}, {"key": "bp-medicine-ever", "hint": "Count medicine that you take now, or took each day in the past.", "text": "Have you ever been on medicine for high blood pressure?", "items": [{"kind": "boolean", "name": "bp_medicine_ever", "text": "Have you ever been on medicine for high blood pressure?", "options": {"no": "No", "yes": "Yes"}}], "label": "Blood pressure medicine ever"}, {"key": "research-consent", "hint": "We would also use any blood sugar results that your GP surgery adds to this site. We would first remove anything that could show who you are. Your result is the same if you say no.", "text": "Can we use your answers for research?", "items": [{"kind": "boolean", "name": "research_consent", "text": "Can we use your answers for research?", "options": {"no": "No", "yes": "Yes"}}], "label": "Use for research"}]', '[]'),
	(5, 'diabetes-risk', '818d32c3', 'Check your risk of type 2 diabetes', '[{"key": "right-now", "hint": "We ask first, in case you need help today. Tick all that apply.", "text": "Do you have any of these right now?", "items": [{"kind": "boolean", "name": "confused", "text": "Confused, or hard to wake up", "options": {}}, {"kind": "boolean", "name": "deep_breathing", "text": "Deep or fast breathing, at rest", "options": {}}, {"kind": "boolean", "name": "fruity_breath", "text": "Breath that smells fruity", "options": {}}, {"kind": "boolean", "name": "vomiting", "text": "Being sick, or stomach pain", "options": {}}, {"kind": "boolean", "name": "high_ketones", "text": "A high ketone test", "options": {}}], "label": "Warning signs right now"}, {"key": "lately", "hint": "Tick all that apply.", "text": "Have you had any of these lately?", "items": [{"kind": "boolean", "name": "thirst", "text": "Feeling very thirsty", "options": {}}, {"kind": "boolean", "name": "frequent_urination", "text": "Peeing more than usual", "options": {}}, {"kind": "boolean", "name": "unplanned_weight_loss", "text": "Losing weight without trying", "options": {}}, {"kind": "boolean", "name": "thrush", "text": "Thrush that keeps coming back", "options": {}}, {"kind": "boolean", "name": "slow_healing", "text": "Cuts that are slow to heal", "options": {}}, {"kind": "boolean", "name": "blurred_vision", "text": "Blurred vision", "options": {}}, {"kind": "boolean", "name": "tiredness", "text": "Feeling very tired", "options": {}}], "label": "Symptoms"}, {"key": "diabetes", "hint": "Do not count prediabetes, or diabetes that ended after a pregnancy.", "text": "Has a doctor or nurse told you that you have diabetes?", "items": [{"kind": "choice", "name": "diabetes", "text": "Has a doctor or nurse told you that you have diabetes?", "options": {"none": "No", "type1": "Yes, type 1", "type2": "Yes, type 2", "unsure": "I am not sure"}}], "label": "Diabetes"}, {"key": "rapid-onset", "hint": "", "text": "When did the thirst or peeing start?", "items": [{"kind": "boolean", "name": "rapid_onset", "text": "When did the thirst or peeing start?", "options": {"no": "2 months ago or more", "yes": "Days or weeks ago"}}], "label": "When thirst or peeing began"}, {"key": "feet", "hint": "Look at both feet. With diabetes, a wound may not hurt. Tick all that apply.", "text": "Do you have either of these on a foot?", "items": [{"kind": "boolean", "name": "foot_wound", "text": "A cut, blister, sore or infection that has not healed", "options": {}}, {"kind": "boolean", "name": "foot_danger_signs", "text": "A wound that seems serious, or a toe that has turned black", "options": {}}], "label": "Feet"}, {"key": "age", "hint": "", "text": "How old are you?", "items": [{"kind": "number", "name": "age", "text": "How old are you?", "options": {}}], "label": "Age"}, {"key": "sex", "hint": "We ask because the risk is not the same for female and male bodies.", "text": "What sex were you at birth?", "items": [{"kind": "choice", "name": "sex", "text": "What sex were you at birth?", "options": {"male": "Male", "female": "Female"}}], "label": "Sex at birth"}, {"key": "ethnicity", "hint": "Some groups get diabetes at a younger age or a lower weight.", "text": "What is your ethnic group?", "items": [{"kind": "choice", "name": "ethnicity", "text": "What is your ethnic group?", "options": {"asian": "Any other Asian group", "black": "Any other Black group", "other": "Arab, mixed or any other group", "white": "White", "hispanic": "Latin American or Hispanic", "east_asian": "Chinese or other East Asian", "south_asian": "South Asian", "black_african": "Black African", "black_caribbean": "Black Caribbean"}}], "label": "Ethnic group"}, {"key": "pregnant", "hint": "", "text": "Are you pregnant?", "items": [{"kind": "boolean", "name": "pregnant", "text": "Are you pregnant?", "options": {"no": "No", "yes": "Yes"}}], "label": "Pregnant"}, {"key": "recent-test", "hint": "It may have been called an HbA1c test or a fasting glucose test.", "text": "Have you had a blood test for diabetes in the past year?", "items": [{"kind": "choice", "name": "recent_test", "text": "Have you had a blood test for diabetes in the past year?", "options": {"none": "No", "normal": "Yes, and it was normal", "raised": "Yes, and it was a bit high", "diabetes_range": "Yes, and it was high enough to be diabetes", "result_unknown": "Yes, but I have not had the result"}}], "label": "Blood test in the past year"}, {"key": "past-blood-sugar", "hint": "Tick all that apply.", "text": "Have you ever been told that your blood sugar was high?", "items": [{"kind": "boolean", "name": "high_glucose_ever", "text": "Yes, at a check-up or when I was ill", "options": {}}, {"kind": "boolean", "name": "gestational_diabetes", "text": "Yes, when I was pregnant", "options": {}}], "label": "High blood sugar in the past"}, {"key": "height-cm", "hint": "If you are not sure, give your best guess.", "text": "What are your height and weight?", "items": [{"kind": "number", "name": "height_cm", "text": "Height", "options": {}}, {"kind": "number", "name": "weight_kg", "text": "Weight", "options": {}}], "label": "Height and weight"}, {"key": "waist-cm", "hint": "Only if you have a tape measure. Do not use your trouser size.", "text": "What does your waist measure?", "items": [{"kind": "number", "name": "waist_cm", "text": "What does your waist measure?", "options": {}}], "label": "Waist"}, {"key": "family", "hint": "Count blood relatives, living or dead, with any type. Tick all that apply.", "text": "Who in your family has had diabetes?", "items": [{"kind": "boolean", "name": "mother_diabetes", "text": "Mother", "options": {}}, {"kind": "boolean", "name": "father_diabetes", "text": "Father", "options": {}}, {"kind": "boolean", "name": "sibling_diabetes", "text": "Brother or sister", "options": {}}, {"kind": "boolean", "name": "child_diabetes", "text": "Child", "options": {}}, {"kind": "boolean", "name": "wider_family_diabetes", "text": "Grandparent, aunt, uncle or first cousin", "options": {}}], "label": "Family with diabetes"}, {"key": "high-blood-pressure", "hint": "Say yes if you have ever taken medicine for it.", "text": "Have you ever been told that you have high blood pressure?", "items": [{"kind": "boolean", "name": "high_blood_pressure", "text": "Have you ever been told that you have high blood pressure?", "options": {"no": "No", "yes": "Yes"}}], "label": "High blood pressure"}, {"key": "general-health", "hint": "", "text": "How is your health in general?", "items": [{"kind": "choice", "name": "general_health", "text": "How is your health in general?", "options": {"fair": "Fair", "good": "Good", "poor": "Poor", "excellent": "Excellent", "very_good": "Very good"}}], "label": "General health"}, {"key": "medicines-count", "hint": "Count each kind that you took in the past month. Enter 0 for none.", "text": "How many prescribed medicines do you take?", "items": [{"kind": "number", "name": "medicines_count", "text": "How many prescribed medicines do you take?", "options": {}}], "label": "Prescribed medicines"}, {"key": "cholesterol-medicine", "hint": "Such as a statin.", "text": "Do you take medicine to lower your cholesterol?", "items": [{"kind": "boolean", "name": "cholesterol_medicine", "text": "Do you take medicine to lower your cholesterol?", "options": {"no": "No", "yes": "Yes"}}], "label": "Cholesterol medicine"}, {"key": "smoking", "hint": "Count tobacco only, not vapes.", "text": "Do you smoke?", "items": [{"kind": "choice", "name": "smoking", "text": "Do you smoke?", "options": {"never": "No, I have never smoked", "former": "No, but I used to", "current": "Yes"}}], "label": "Smoking"}, {"key": "active", "hint": "Count anything that makes you breathe faster for 10 minutes or more, such as a brisk walk. Do not count work or getting to places.", "text": "In a normal week, do you do any sport or exercise?", "items": [{"kind": "boolean", "name": "active", "text": "In a normal week, do you do any sport or exercise?", "options": {"no": "No", "yes": "Yes"}}], "label": "Active"}, {"key": "education", "hint": "We ask because studies link this with the chance of diabetes.", "text": "How far did you go in school or college?", "items": [{"kind": "choice", "name": "education", "text": "How far did you go in school or college?", "options": {"degree": "A degree", "college": "Some college or university", "secondary": "I finished secondary school", "below_secondary": "I left before the end of secondary school"}}], "label": "Education"}, {"key": "heart-disease", "hint": "Such as a heart attack, angina, a stent or a bypass.", "text": "Have you ever had heart disease?", "items": [{"kind": "boolean", "name": "heart_disease", "text": "Have you ever had heart disease?", "options": {"no": "No", "yes": "Yes"}}], "label": "Heart disease"}, {"key": "weight-at-25-kg", "hint": "A good guess is fine. If you were pregnant, give your weight before that.", "text": "What did you weigh when you were 25?", "items": [{"kind": "number", "name": "weight_at_25_kg", "text": "What did you weigh when you were 25?", "options": {}}], "label": "Weight at 25"}, {"key": "heaviest-weight-kg", "hint": "It may be your weight now. Do not count times when you were pregnant.", "text": "What is the most you have ever weighed?", "items": [{"kind": "number", "name": "heaviest_weight_kg", "text": "What is the most you have ever weighed?", "options": {}}], "label": "Heaviest weight"}, {"key": "pulse-bpm", "hint": "Sit for 5 minutes. Then count the beats at your wrist for 1 minute.", "text": "What is your pulse at rest?", "items": [{"kind": "number", "name": "pulse_bpm", "text": "What is your pulse at rest?", "options": {}}], "label": "Pulse"}, {"key": "random-glucose", "hint": "Such as a finger-prick test, or a test after you had eaten. Do not put an HbA1c here.", "text": "If you had any other blood sugar test, what was the result?", "items": [{"kind": "number", "name": "random_glucose", "text": "If you had any other blood sugar test, what was the result?", "options": {}}], "label": "Blood sugar, not fasting"}, {"key": "total-cholesterol", "hint": "", "text": "What was your total cholesterol?", "items": [{"kind": "number", "name": "total_cholesterol", "text": "What was your total cholesterol?", "options": {}}], "label": "Total cholesterol"}, {"key": "hdl", "hint": "It is often called “good” cholesterol.", "text": "What was your HDL cholesterol?", "items": [{"kind": "number", "name": "hdl", "text": "What was your HDL cholesterol?", "options": {}}], "label": "HDL cholesterol"}, {"key": "triglycerides", "hint": "This is a fat in the blood. It is on the same report as your cholesterol.", "text": "What was your triglycerides result?", "items": [{"kind": "number", "name": "triglycerides", "text": "What was your triglycerides result?", "options": {}}], "label": "Triglycerides"}, {"key": "alt-u-l", "hint": "It is part of a liver test, and may be called alanine aminotransferase.", "text": "What was your ALT result?", "items": [{"kind": "number", "name": "alt_u_l", "text": "What was your ALT result?", "options": {}}], "label": "ALT (liver test)"}, {"key": "ast-u-l", "hint": "Not every liver test has it.", "text": "What was your AST result?", "items": [{"kind": "number", "name": "ast_u_l", "text": "What was your AST result?", "options": {}}], "label": "AST (liver test)"}, {"key": "ggt-u-l", "hint": "It may be called gamma GT. Not every liver test has it.", "text": "What was your GGT result?", "items": [{"kind": "number", "name": "ggt_u_l", "text": "What was your GGT result?", "options": {}}], "label": "GGT (liver test)"}, {"key": "wbc-10e9-l", "hint": "It is part of a full blood count, and may be called WBC. It is a number like 6.5.", "text": "What was your white cell count?", "items": [{"kind": "number", "name": "wbc_10e9_l", "text": "What was your white cell count?", "options": {}}], "label": "White cell count"}, {"key": "sbp-mmhg", "hint": "It has two numbers, like 130 over 80. A home reading is fine.", "text": "What was your last blood pressure reading?", "items": [{"kind": "number", "name": "sbp_mmhg", "text": "Top number", "options": {}}, {"kind": "number", "name": "dbp_mmhg", "text": "Bottom number", "options": {}}], "label": "Blood pressure"}, {"key": "with-that-reading", "hint": "We ask because of the reading you just gave. Tick all that apply.", "text": "Is either of these true for you?", "items": [{"kind": "boolean", "name": "chest_pain_or_collapse", "text": "I have chest pain or am short of breath now, or I have just collapsed", "options": {}}, {"kind": "boolean", "name": "fainting", "text": "I have fainted, or nearly fainted, in the past few days", "options": {}}], "label": "Chest pain or fainting"}, {"key": "research-consent", "hint": "We would also use any blood sugar results that your GP surgery adds to this site. We would first remove anything that could show who you are. Your result is the same if you say no.", "text": "Can we use your answers for research?", "items": [{"kind": "boolean", "name": "research_consent", "text": "Can we use your answers for research?", "options": {"no": "No", "yes": "Yes"}}], "label": "Use for research"}]', '[]'),
	(6, 'ada', 'fdcea99f', 'ADA risk test', '[{"key": "right-now", "hint": "We ask first, in case you need help today. Tick all that apply.", "text": "Do you have any of these right now?", "items": [{"kind": "boolean", "name": "confused", "text": "Confused, or hard to wake up", "options": {}}, {"kind": "boolean", "name": "deep_breathing", "text": "Deep or fast breathing, at rest", "options": {}}, {"kind": "boolean", "name": "fruity_breath", "text": "Breath that smells fruity", "options": {}}, {"kind": "boolean", "name": "vomiting", "text": "Being sick, or stomach pain", "options": {}}, {"kind": "boolean", "name": "high_ketones", "text": "A high ketone test", "options": {}}], "label": "Warning signs right now"}, {"key": "lately", "hint": "Tick all that apply.", "text": "Have you had any of these lately?", "items": [{"kind": "boolean", "name": "thirst", "text": "Feeling very thirsty", "options": {}}, {"kind": "boolean", "name": "frequent_urination", "text": "Peeing more than usual", "options": {}}, {"kind": "boolean", "name": "unplanned_weight_loss", "text": "Losing weight without trying", "options": {}}, {"kind": "boolean", "name": "thrush", "text": "Thrush that keeps coming back", "options": {}}, {"kind": "boolean", "name": "slow_healing", "text": "Cuts that are slow to heal", "options": {}}, {"kind": "boolean", "name": "blurred_vision", "text": "Blurred vision", "options": {}}, {"kind": "boolean", "name": "tiredness", "text": "Feeling very tired", "options": {}}], "label": "Symptoms"}, {"key": "diabetes", "hint": "Do not count prediabetes, or diabetes that ended after a pregnancy.", "text": "Has a doctor or nurse told you that you have diabetes?", "items": [{"kind": "choice", "name": "diabetes", "text": "Has a doctor or nurse told you that you have diabetes?", "options": {"none": "No", "type1": "Yes, type 1", "type2": "Yes, type 2", "unsure": "I am not sure"}}], "label": "Diabetes"}, {"key": "rapid-onset", "hint": "", "text": "When did the thirst or peeing start?", "items": [{"kind": "boolean", "name": "rapid_onset", "text": "When did the thirst or peeing start?", "options": {"no": "2 months ago or more", "yes": "Days or weeks ago"}}], "label": "When thirst or peeing began"}, {"key": "feet", "hint": "Look at both feet. With diabetes, a wound may not hurt. Tick all that apply.", "text": "Do you have either of these on a foot?", "items": [{"kind": "boolean", "name": "foot_wound", "text": "A cut, blister, sore or infection that has not healed", "options": {}}, {"kind": "boolean", "name": "foot_danger_signs", "text": "A wound that seems serious, or a toe that has turned black", "options": {}}], "label": "Feet"}, {"key": "age", "hint": "", "text": "How old are you?", "items": [{"kind": "number", "name": "age", "text": "How old are you?", "options": {}}], "label": "Age"}, {"key": "sex", "hint": "We ask because the risk is not the same for female and male bodies.", "text": "What sex were you at birth?", "items": [{"kind": "choice", "name": "sex", "text": "What sex were you at birth?", "options": {"male": "Male", "female": "Female"}}], "label": "Sex at birth"}, {"key": "ethnicity", "hint": "Some groups get diabetes at a younger age or a lower weight.", "text": "What is your ethnic group?", "items": [{"kind": "choice", "name": "ethnicity", "text": "What is your ethnic group?", "options": {"asian": "Any other Asian group", "black": "Any other Black group", "other": "Arab, mixed or any other group", "white": "White", "hispanic": "Latin American or Hispanic", "east_asian": "Chinese or other East Asian", "south_asian": "South Asian", "black_african": "Black African", "black_caribbean": "Black Caribbean"}}], "label": "Ethnic group"}, {"key": "pregnant", "hint": "", "text": "Are you pregnant?", "items": [{"kind": "boolean", "name": "pregnant", "text": "Are you pregnant?", "options": {"no": "No", "yes": "Yes"}}], "label": "Pregnant"}, {"key": "recent-test", "hint": "It may have been called an HbA1c test or a fasting glucose test.", "text": "Have you had a blood test for diabetes in the past year?", "items": [{"kind": "choice", "name": "recent_test", "text": "Have you had a blood test for diabetes in the past year?", "options": {"none": "No", "normal": "Yes, and it was normal", "raised": "Yes, and it was a bit high", "diabetes_range": "Yes, and it was high enough to be diabetes", "result_unknown": "Yes, but I have not had the result"}}], "label": "Blood test in the past year"}, {"key": "past-blood-sugar", "hint": "Tick all that apply.", "text": "Have you ever been told that your blood sugar was high?", "items": [{"kind": "boolean", "name": "high_glucose_ever", "text": "Yes, at a check-up or when I was ill", "options": {}}, {"kind": "boolean", "name": "gestational_diabetes", "text": "Yes, when I was pregnant", "options": {}}], "label": "High blood sugar in the past"}, {"key": "height-cm", "hint": "If you are not sure, give your best guess.", "text": "What are your height and weight?", "items": [{"kind": "number", "name": "height_cm", "text": "Height", "options": {}}, {"kind": "number", "name": "weight_kg", "text": "Weight", "options": {}}], "label": "Height and weight"}, {"key": "waist-cm", "hint": "Only if you have a tape measure. Do not use your trouser size.", "text": "What does your waist measure?", "items": [{"kind": "number", "name": "waist_cm", "text": "What does your waist measure?", "options": {}}], "label": "Waist"}, {"key": "family", "hint": "Count blood relatives, living or dead, with any type. Tick all that apply.", "text": "Who in your family has had diabetes?", "items": [{"kind": "boolean", "name": "mother_diabetes", "text": "Mother", "options": {}}, {"kind": "boolean", "name": "father_diabetes", "text": "Father", "options": {}}, {"kind": "boolean", "name": "sibling_diabetes", "text": "Brother or sister", "options": {}}, {"kind": "boolean", "name": "child_diabetes", "text": "Child", "options": {}}, {"kind": "boolean", "name": "wider_family_diabetes", "text": "Grandparent, aunt, uncle or first cousin", "options": {}}], "label": "Family with diabetes"}, {"key": "high-blood-pressure", "hint": "Say yes if you have ever taken medicine for it.", "text": "Have you ever been told that you have high blood pressure?", "items": [{"kind": "boolean", "name": "high_blood_pressure", "text": "Have you ever been told that you have high blood pressure?", "options": {"no": "No", "yes": "Yes"}}], "label": "High blood pressure"}, {"key": "active", "hint": "Count anything that makes you breathe faster for 10 minutes or more, such as a brisk walk. Do not count work or getting to places.", "text": "In a normal week, do you do any sport or exercise?", "items": [{"kind": "boolean", "name": "active", "text": "In a normal week, do you do any sport or exercise?", "options": {"no": "No", "yes": "Yes"}}], "label": "Active"}, {"key": "research-consent", "hint": "We would also use any blood sugar results that your GP surgery adds to this site. We would first remove anything that could show who you are. Your result is the same if you say no.", "text": "Can we use your answers for research?", "items": [{"kind": "boolean", "name": "research_consent", "text": "Can we use your answers for research?", "options": {"no": "No", "yes": "Yes"}}], "label": "Use for research"}]', '[]');
INSERT INTO public.riskportal_site VALUES
	(1, 'Leeds diabetes check', '', '', '{}', '#006747', '\x', '{}', NULL);
SELECT pg_catalog.setval('public.accounts_recoverycode_id_seq', 10, true);
SELECT pg_catalog.setval('public.audit_entry_id_seq', 16, true);
SELECT pg_catalog.setval('public.auth_group_id_seq', 1, false);
SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 1, false);
SELECT pg_catalog.setval('public.auth_permission_id_seq', 232, true);
SELECT pg_catalog.setval('public.campaigns_printedfile_id_seq', 1, false);
SELECT pg_catalog.setval('public.django_content_type_id_seq', 58, true);
SELECT pg_catalog.setval('public.django_migrations_id_seq', 112, true);
SELECT pg_catalog.setval('public.lists_listmapping_id_seq', 1, true);
SELECT pg_catalog.setval('public.otp_totp_totpdevice_id_seq', 3, true);
SELECT pg_catalog.setval('public.practices_decision_id_seq', 1, true);
SELECT pg_catalog.setval('public.practices_demo_id_seq', 1, false);
SELECT pg_catalog.setval('public.practices_draft_id_seq', 1, true);
SELECT pg_catalog.setval('public.practices_measurement_id_seq', 9, true);
SELECT pg_catalog.setval('public.practices_membership_id_seq', 2, true);
SELECT pg_catalog.setval('public.practices_note_id_seq', 1, false);
SELECT pg_catalog.setval('public.practices_recall_id_seq', 1, false);
SELECT pg_catalog.setval('public.practices_searchterm_id_seq', 19, true);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 1, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 1, true);
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, false);
SELECT pg_catalog.setval('public.programme_filepiece_id_seq', 1, true);
SELECT pg_catalog.setval('public.programme_usedversion_id_seq', 1, false);
SELECT pg_catalog.setval('public.results_result_id_seq', 47, true);
SELECT pg_catalog.setval('public.results_withdrawal_id_seq', 1, false);
SELECT pg_catalog.setval('public.results_wording_id_seq', 6, true);
ALTER TABLE ONLY public.accounts_invitation
    ADD CONSTRAINT accounts_invitation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts_recoverycode
    ADD CONSTRAINT accounts_recoverycode_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts_staffsession
    ADD CONSTRAINT accounts_staffsession_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY public.accounts_user
    ADD CONSTRAINT accounts_user_email_key UNIQUE (email);
ALTER TABLE ONLY public.accounts_user
    ADD CONSTRAINT accounts_user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_entry
    ADD CONSTRAINT audit_entry_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_name_key UNIQUE (name);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_permission_id_0cd325b0_uniq UNIQUE (group_id, permission_id);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_codename_01ab375a_uniq UNIQUE (content_type_id, codename);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.campaigns_campaign
    ADD CONSTRAINT campaign_name UNIQUE (practice_id, name);
ALTER TABLE ONLY public.campaigns_campaign
    ADD CONSTRAINT campaigns_campaign_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.campaigns_participant
    ADD CONSTRAINT campaigns_participant_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.campaigns_printedfile
    ADD CONSTRAINT campaigns_printedfile_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.campaigns_printrun
    ADD CONSTRAINT campaigns_printrun_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_app_label_model_76bd3d3b_uniq UNIQUE (app_label, model);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_migrations
    ADD CONSTRAINT django_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_session
    ADD CONSTRAINT django_session_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY public.languages_translationcheck
    ADD CONSTRAINT languages_translationcheck_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.languages_uploadedcatalogue
    ADD CONSTRAINT languages_uploadedcatalogue_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.campaigns_participant
    ADD CONSTRAINT listed_once UNIQUE (patient_id, campaign_id);
ALTER TABLE ONLY public.lists_heldlist
    ADD CONSTRAINT lists_heldlist_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.lists_listmapping
    ADD CONSTRAINT lists_listmapping_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.lists_listmapping
    ADD CONSTRAINT lists_listmapping_practice_id_key UNIQUE (practice_id);
ALTER TABLE ONLY public.programme_usedversion
    ADD CONSTRAINT noted_once UNIQUE (model_name, version);
ALTER TABLE ONLY public.practices_reviewdraft
    ADD CONSTRAINT one_draft_each UNIQUE (review_id, author_id);
ALTER TABLE ONLY public.practices_membership
    ADD CONSTRAINT one_role_each UNIQUE (user_id, practice_id);
ALTER TABLE ONLY public.otp_totp_totpdevice
    ADD CONSTRAINT otp_totp_totpdevice_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_filepiece
    ADD CONSTRAINT piece_once UNIQUE (release_id, name, "position");
ALTER TABLE ONLY public.practices_apitoken
    ADD CONSTRAINT practices_apitoken_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_apitoken
    ADD CONSTRAINT practices_apitoken_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.practices_carer
    ADD CONSTRAINT practices_carer_pkey PRIMARY KEY (identity_id);
ALTER TABLE ONLY public.practices_checkinvitation
    ADD CONSTRAINT practices_checkinvitation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_checkinvitation
    ADD CONSTRAINT practices_checkinvitation_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.practices_decision
    ADD CONSTRAINT practices_decision_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_demo
    ADD CONSTRAINT practices_demo_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_reviewdraft
    ADD CONSTRAINT practices_draft_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_erasedreview
    ADD CONSTRAINT practices_erasedreview_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_identity
    ADD CONSTRAINT practices_identity_pkey PRIMARY KEY (review_id);
ALTER TABLE ONLY public.practices_measurement
    ADD CONSTRAINT practices_measurement_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_membership
    ADD CONSTRAINT practices_membership_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_note
    ADD CONSTRAINT practices_note_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_patient
    ADD CONSTRAINT practices_patient_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_practice
    ADD CONSTRAINT practices_practice_inbox_owner_id_key UNIQUE (inbox_owner_id);
ALTER TABLE ONLY public.practices_practice
    ADD CONSTRAINT practices_practice_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_practice
    ADD CONSTRAINT practices_practice_slug_key UNIQUE (slug);
ALTER TABLE ONLY public.practices_recall
    ADD CONSTRAINT practices_recall_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_result_id_key UNIQUE (result_id);
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_sent_result_id_key UNIQUE (sent_result_id);
ALTER TABLE ONLY public.practices_searchterm
    ADD CONSTRAINT practices_searchterm_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.campaigns_printedfile
    ADD CONSTRAINT printed_once UNIQUE (run_id, start);
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);
ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_erasure
    ADD CONSTRAINT programme_erasure_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_filepiece
    ADD CONSTRAINT programme_filepiece_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_release
    ADD CONSTRAINT programme_release_number_key UNIQUE (number);
ALTER TABLE ONLY public.programme_release
    ADD CONSTRAINT programme_release_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_released
    ADD CONSTRAINT programme_released_pkey PRIMARY KEY (submission_id);
ALTER TABLE ONLY public.programme_snapshot
    ADD CONSTRAINT programme_snapshot_pkey PRIMARY KEY (section);
ALTER TABLE ONLY public.programme_usedversion
    ADD CONSTRAINT programme_usedversion_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.programme_workbook
    ADD CONSTRAINT programme_workbook_pkey PRIMARY KEY (release_id);
ALTER TABLE ONLY public.questionnaires_approval
    ADD CONSTRAINT questionnaires_approval_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.questionnaires_closedinstrument
    ADD CONSTRAINT questionnaires_closedcheck_pkey PRIMARY KEY (slug);
ALTER TABLE ONLY public.questionnaires_siteadjustment
    ADD CONSTRAINT questionnaires_siteadjustment_approval_id_key UNIQUE (approval_id);
ALTER TABLE ONLY public.questionnaires_siteadjustment
    ADD CONSTRAINT questionnaires_siteadjustment_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.questionnaires_submission
    ADD CONSTRAINT questionnaires_submission_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results_result
    ADD CONSTRAINT results_result_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results_result
    ADD CONSTRAINT results_result_submission_id_key UNIQUE (submission_id);
ALTER TABLE ONLY public.questionnaires_withdrawal
    ADD CONSTRAINT results_withdrawal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results_wording
    ADD CONSTRAINT results_wording_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.questionnaires_earliercode
    ADD CONSTRAINT riskportal_earliercode_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY public.riskportal_formreceipt
    ADD CONSTRAINT riskportal_formreceipt_pkey PRIMARY KEY (form);
ALTER TABLE ONLY public.riskportal_site
    ADD CONSTRAINT riskportal_site_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.riskportal_ratelimitcounter
    ADD CONSTRAINT riskportal_tally_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.riskportal_taskstatus
    ADD CONSTRAINT riskportal_taskstatus_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.questionnaires_withdrawal
    ADD CONSTRAINT withdrawn_once UNIQUE (model_name, version);
ALTER TABLE ONLY public.results_wording
    ADD CONSTRAINT worded_once UNIQUE (instrument_slug, version);
CREATE INDEX accounts_invitation_invited_by_id_94a21efc ON public.accounts_invitation USING btree (invited_by_id);
CREATE INDEX accounts_recoverycode_user_id_994761d3 ON public.accounts_recoverycode USING btree (user_id);
CREATE INDEX accounts_staffsession_expire_date_c73234c2 ON public.accounts_staffsession USING btree (expire_date);
CREATE INDEX accounts_staffsession_session_key_1bd1b42a_like ON public.accounts_staffsession USING btree (session_key varchar_pattern_ops);
CREATE INDEX accounts_staffsession_user_id_6e112d64 ON public.accounts_staffsession USING btree (user_id);
CREATE INDEX accounts_user_email_b2644a56_like ON public.accounts_user USING btree (email varchar_pattern_ops);
CREATE INDEX assigned ON public.practices_review USING btree (assigned_to_id, practice_id, in_flood, level DESC, due_at, id) WHERE (closed_at IS NULL);
CREATE INDEX audit_by_action ON public.audit_entry USING btree (practice_id, action, id);
CREATE INDEX audit_by_actor ON public.audit_entry USING btree (practice_id, actor_id, id);
CREATE INDEX audit_by_practice ON public.audit_entry USING btree (practice_id, id);
CREATE INDEX audit_by_subject ON public.audit_entry USING btree (subject);
CREATE INDEX audit_for_admins ON public.audit_entry USING btree (id) WHERE ((practice_id IS NULL) OR by_admin);
CREATE INDEX auth_group_name_a6ea08ec_like ON public.auth_group USING btree (name varchar_pattern_ops);
CREATE INDEX auth_group_permissions_group_id_b120cbf9 ON public.auth_group_permissions USING btree (group_id);
CREATE INDEX auth_group_permissions_permission_id_84c5c92e ON public.auth_group_permissions USING btree (permission_id);
CREATE INDEX auth_permission_content_type_id_2f476e4b ON public.auth_permission USING btree (content_type_id);
CREATE INDEX awaits_test ON public.campaigns_participant USING btree (campaign_id, "group", priority DESC, id) WHERE awaits_test;
CREATE INDEX campaigns_campaign_practice_id_36b20284 ON public.campaigns_campaign USING btree (practice_id);
CREATE INDEX campaigns_participant_review_id_26eecc5d ON public.campaigns_participant USING btree (review_id);
CREATE INDEX campaigns_printedfile_run_id_58c09a50 ON public.campaigns_printedfile USING btree (run_id);
CREATE INDEX campaigns_printrun_campaign_id_2f24bf87 ON public.campaigns_printrun USING btree (campaign_id);
CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);
CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);
CREATE INDEX filed ON public.practices_review USING btree (practice_id, closed_at DESC) WHERE (NOT (closed_at IS NULL));
CREATE INDEX for_inbox ON public.campaigns_participant USING btree (campaign_id, "group", priority DESC, id) WHERE for_inbox;
CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));
CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);
CREATE INDEX inbox ON public.practices_review USING btree (practice_id, in_flood, level DESC, due_at, id) WHERE (closed_at IS NULL);
CREATE INDEX is_eligible ON public.campaigns_participant USING btree (campaign_id, "group", priority DESC, id) WHERE is_eligible;
CREATE INDEX kept ON public.questionnaires_submission USING btree (kept_for) WHERE (kept_for IS NOT NULL);
CREATE INDEX languages_uploadedcatalogue_code_42607094_like ON public.languages_uploadedcatalogue USING btree (code varchar_pattern_ops);
CREATE INDEX lists_heldlist_sender_id_e8d738be ON public.lists_heldlist USING btree (sender_id);
CREATE INDEX networks ON public.practices_review USING btree (network, sent_at) WHERE (network IS NOT NULL);
CREATE INDEX newest_reviews ON public.practices_review USING btree (practice_id, sent_at DESC);
CREATE UNIQUE INDEX one_user_per_email ON public.accounts_user USING btree (lower((email)::text));
CREATE INDEX otp_totp_totpdevice_user_id_0fb18292 ON public.otp_totp_totpdevice USING btree (user_id);
CREATE INDEX participant_person ON public.campaigns_participant USING btree (person) WHERE (person IS NOT NULL);
CREATE INDEX participants_by_status ON public.campaigns_participant USING btree (campaign_id, status, "group", priority DESC, id);
CREATE INDEX participants_invited ON public.campaigns_participant USING btree (campaign_id, invited_at, "group", priority DESC, id) WHERE (invited_at IS NOT NULL);
CREATE INDEX participants_ranked ON public.campaigns_participant USING btree (campaign_id, "group", priority DESC, id);
CREATE UNIQUE INDEX personal_links ON public.campaigns_participant USING btree (link_hash) WHERE (NOT ((link_hash)::text = ''::text));
CREATE INDEX practices_apitoken_practice_id_20793121 ON public.practices_apitoken USING btree (practice_id);
CREATE INDEX practices_apitoken_secret_hash_6a03da31_like ON public.practices_apitoken USING btree (secret_hash varchar_pattern_ops);
CREATE INDEX practices_checkinvitation_practice_id_dcdf5e6d ON public.practices_checkinvitation USING btree (practice_id);
CREATE INDEX practices_checkinvitation_secret_hash_3f6f9907_like ON public.practices_checkinvitation USING btree (secret_hash varchar_pattern_ops);
CREATE INDEX practices_decision_decided_by_id_85e69da4 ON public.practices_decision USING btree (decided_by_id);
CREATE INDEX practices_decision_filing_0beb0298 ON public.practices_decision USING btree (filing);
CREATE INDEX practices_decision_review_id_1dca5477 ON public.practices_decision USING btree (review_id);
CREATE INDEX practices_draft_author_id_afa8e7ff ON public.practices_reviewdraft USING btree (author_id);
CREATE INDEX practices_identity_matched_by_id_a734578b ON public.practices_identity USING btree (matched_by_id);
CREATE INDEX practices_measurement_patient_id_e61abbcb ON public.practices_measurement USING btree (patient_id);
CREATE INDEX practices_measurement_recorded_by_id_de2cb68e ON public.practices_measurement USING btree (recorded_by_id);
CREATE INDEX practices_measurement_review_id_811ff69f ON public.practices_measurement USING btree (review_id);
CREATE INDEX practices_membership_practice_id_24aebac8 ON public.practices_membership USING btree (practice_id);
CREATE INDEX practices_membership_user_id_5f879272 ON public.practices_membership USING btree (user_id);
CREATE INDEX practices_note_patient_id_84e1c9e1 ON public.practices_note USING btree (patient_id);
CREATE INDEX practices_note_recorded_by_id_6fafa453 ON public.practices_note USING btree (recorded_by_id);
CREATE INDEX practices_note_review_id_ecffd9be ON public.practices_note USING btree (review_id);
CREATE INDEX practices_patient_practice_id_5a8df4ae ON public.practices_patient USING btree (practice_id);
CREATE INDEX practices_practice_slug_2971ac9a_like ON public.practices_practice USING btree (slug varchar_pattern_ops);
CREATE INDEX practices_recall_ended_by_id_9b0cb4d1 ON public.practices_recall USING btree (ended_by_id);
CREATE INDEX practices_recall_patient_id_5d5df22c ON public.practices_recall USING btree (patient_id);
CREATE INDEX practices_recall_recorded_by_id_73faa847 ON public.practices_recall USING btree (recorded_by_id);
CREATE INDEX practices_recall_review_id_3052c252 ON public.practices_recall USING btree (review_id);
CREATE INDEX practices_recall_set_by_id_1b771c71 ON public.practices_recall USING btree (set_by_id);
CREATE INDEX practices_review_assigned_to_id_b84f23d2 ON public.practices_review USING btree (assigned_to_id);
CREATE INDEX practices_review_opened_by_id_24013970 ON public.practices_review USING btree (opened_by_id);
CREATE INDEX practices_review_patient_37414df6 ON public.practices_review USING btree (patient_id);
CREATE INDEX practices_searchterm_patient_id_c2808513 ON public.practices_searchterm USING btree (patient_id);
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
CREATE INDEX programme_snapshot_section_4d3be0e6_like ON public.programme_snapshot USING btree (section varchar_pattern_ops);
CREATE INDEX questionnaires_closedcheck_slug_c84f8adf_like ON public.questionnaires_closedinstrument USING btree (slug varchar_pattern_ops);
CREATE INDEX questionnaires_earliercode_person_8e559b62 ON public.questionnaires_earliercode USING btree (person);
CREATE INDEX questionnaires_submission_follows_id_5ad8b535 ON public.questionnaires_submission USING btree (follows_id);
CREATE INDEX questionnaires_submission_person_12f0cbf4 ON public.questionnaires_submission USING btree (person);
CREATE INDEX recalled ON public.practices_review USING btree (practice_id, in_flood, level DESC, due_at, id) WHERE ((closed_at IS NULL) AND is_recall);
CREATE INDEX recalls_to_come ON public.practices_recall USING btree (practice_id, due_on, id) WHERE ((ended_at IS NULL) AND (NOT in_inbox));
CREATE INDEX record_numbers ON public.campaigns_participant USING btree (record_number);
CREATE INDEX review_changes ON public.practices_review USING btree (practice_id, changed_at, id);
CREATE INDEX review_erasures ON public.practices_erasedreview USING btree (practice_id, changed_at, id);
CREATE INDEX riskportal_earliercode_code_hash_f9446c03_like ON public.questionnaires_earliercode USING btree (code_hash varchar_pattern_ops);
CREATE INDEX riskportal_formreceipt_browser_965cb666 ON public.riskportal_formreceipt USING btree (browser);
CREATE INDEX riskportal_formreceipt_browser_965cb666_like ON public.riskportal_formreceipt USING btree (browser varchar_pattern_ops);
CREATE INDEX riskportal_formreceipt_form_af881946_like ON public.riskportal_formreceipt USING btree (form varchar_pattern_ops);
CREATE INDEX riskportal_taskstatus_name_3d572228_like ON public.riskportal_taskstatus USING btree (name varchar_pattern_ops);
CREATE INDEX search_terms ON public.practices_searchterm USING btree (practice_id, term);
CREATE INDEX submission_code_hash ON public.questionnaires_submission USING btree (code_hash);
CREATE INDEX submission_holder ON public.questionnaires_submission USING btree (holder);
CREATE INDEX unread_reviews ON public.practices_review USING btree (waiting_since) WHERE ((closed_at IS NULL) AND (level >= 2) AND (read_at IS NULL));
CREATE INDEX urgent ON public.practices_review USING btree (practice_id, in_flood, level DESC, due_at, id) WHERE ((closed_at IS NULL) AND (level >= 3));
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_entry FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_change();
ALTER TABLE public.audit_entry ENABLE ALWAYS TRIGGER append_only;
CREATE TRIGGER erased AFTER DELETE ON public.questionnaires_submission FOR EACH ROW EXECUTE FUNCTION public.leave_research();
CREATE TRIGGER never_updated BEFORE UPDATE ON public.results_result FOR EACH ROW EXECUTE FUNCTION public.refuse_result_update();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();
CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();
CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();
CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();
CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();
CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();
CREATE TRIGGER withdrawn AFTER UPDATE OF for_research ON public.questionnaires_submission FOR EACH ROW WHEN ((old.for_research AND (NOT new.for_research))) EXECUTE FUNCTION public.leave_research();
ALTER TABLE ONLY public.accounts_invitation
    ADD CONSTRAINT accounts_invitation_invited_by_id_94a21efc_fk_accounts_user_id FOREIGN KEY (invited_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.accounts_recoverycode
    ADD CONSTRAINT accounts_recoverycode_user_id_994761d3_fk_accounts_user_id FOREIGN KEY (user_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.accounts_staffsession
    ADD CONSTRAINT accounts_staffsession_user_id_6e112d64_fk_accounts_user_id FOREIGN KEY (user_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissio_permission_id_84c5c92e_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_b120cbf9_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_2f476e4b_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.campaigns_campaign
    ADD CONSTRAINT campaigns_campaign_practice_id_36b20284_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.campaigns_participant
    ADD CONSTRAINT campaigns_participan_campaign_id_120b6b3a_fk_campaigns FOREIGN KEY (campaign_id) REFERENCES public.campaigns_campaign(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.campaigns_participant
    ADD CONSTRAINT campaigns_participan_patient_id_c2bbe22b_fk_practices FOREIGN KEY (patient_id) REFERENCES public.practices_patient(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.campaigns_participant
    ADD CONSTRAINT campaigns_participan_referred_by_id_2748da37_fk_accounts_ FOREIGN KEY (referred_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.campaigns_participant
    ADD CONSTRAINT campaigns_participan_uploaded_by_id_ad0d78d0_fk_practices FOREIGN KEY (uploaded_by_id) REFERENCES public.practices_membership(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.campaigns_participant
    ADD CONSTRAINT campaigns_participant_review_id_26eecc5d_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.campaigns_printedfile
    ADD CONSTRAINT campaigns_printedfile_run_id_58c09a50_fk_campaigns_printrun_id FOREIGN KEY (run_id) REFERENCES public.campaigns_printrun(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.campaigns_printrun
    ADD CONSTRAINT campaigns_printrun_campaign_id_2f24bf87_fk_campaigns FOREIGN KEY (campaign_id) REFERENCES public.campaigns_campaign(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.lists_heldlist
    ADD CONSTRAINT lists_heldlist_sender_id_e8d738be_fk_practices_membership_id FOREIGN KEY (sender_id) REFERENCES public.practices_membership(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.lists_listmapping
    ADD CONSTRAINT lists_listmapping_practice_id_a05de2e0_fk_practices_practice_id FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.otp_totp_totpdevice
    ADD CONSTRAINT otp_totp_totpdevice_user_id_0fb18292_fk_accounts_user_id FOREIGN KEY (user_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_apitoken
    ADD CONSTRAINT practices_apitoken_practice_id_20793121_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_carer
    ADD CONSTRAINT practices_carer_identity_id_0dbd922f_fk_practices FOREIGN KEY (identity_id) REFERENCES public.practices_identity(review_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_checkinvitation
    ADD CONSTRAINT practices_checkinvit_practice_id_dcdf5e6d_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_decision
    ADD CONSTRAINT practices_decision_decided_by_id_85e69da4_fk_accounts_user_id FOREIGN KEY (decided_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_decision
    ADD CONSTRAINT practices_decision_review_id_1dca5477_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_reviewdraft
    ADD CONSTRAINT practices_draft_author_id_afa8e7ff_fk_accounts_user_id FOREIGN KEY (author_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_reviewdraft
    ADD CONSTRAINT practices_draft_review_id_950bb412_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_erasedreview
    ADD CONSTRAINT practices_erasedrevi_practice_id_fcaf1032_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_identity
    ADD CONSTRAINT practices_identity_matched_by_id_a734578b_fk_accounts_user_id FOREIGN KEY (matched_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_identity
    ADD CONSTRAINT practices_identity_review_id_6ec3c26f_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_measurement
    ADD CONSTRAINT practices_measuremen_patient_id_e61abbcb_fk_practices FOREIGN KEY (patient_id) REFERENCES public.practices_patient(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_measurement
    ADD CONSTRAINT practices_measuremen_recorded_by_id_de2cb68e_fk_accounts_ FOREIGN KEY (recorded_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_measurement
    ADD CONSTRAINT practices_measurement_review_id_811ff69f_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_membership
    ADD CONSTRAINT practices_membership_practice_id_24aebac8_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_membership
    ADD CONSTRAINT practices_membership_user_id_5f879272_fk_accounts_user_id FOREIGN KEY (user_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_note
    ADD CONSTRAINT practices_note_patient_id_84e1c9e1_fk_practices_patient_id FOREIGN KEY (patient_id) REFERENCES public.practices_patient(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_note
    ADD CONSTRAINT practices_note_recorded_by_id_6fafa453_fk_accounts_user_id FOREIGN KEY (recorded_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_note
    ADD CONSTRAINT practices_note_review_id_ecffd9be_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_patient
    ADD CONSTRAINT practices_patient_practice_id_5a8df4ae_fk_practices_practice_id FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_practice
    ADD CONSTRAINT practices_practice_inbox_owner_id_40ca7253_fk_practices FOREIGN KEY (inbox_owner_id) REFERENCES public.practices_membership(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_recall
    ADD CONSTRAINT practices_recall_ended_by_id_9b0cb4d1_fk_practices_decision_id FOREIGN KEY (ended_by_id) REFERENCES public.practices_decision(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_recall
    ADD CONSTRAINT practices_recall_patient_id_5d5df22c_fk_practices_patient_id FOREIGN KEY (patient_id) REFERENCES public.practices_patient(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_recall
    ADD CONSTRAINT practices_recall_practice_id_02086e09_fk_practices_practice_id FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_recall
    ADD CONSTRAINT practices_recall_recorded_by_id_73faa847_fk_accounts_user_id FOREIGN KEY (recorded_by_id) REFERENCES public.accounts_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_recall
    ADD CONSTRAINT practices_recall_review_id_3052c252_fk_practices_review_id FOREIGN KEY (review_id) REFERENCES public.practices_review(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_recall
    ADD CONSTRAINT practices_recall_set_by_id_1b771c71_fk_practices_decision_id FOREIGN KEY (set_by_id) REFERENCES public.practices_decision(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_assigned_to_id_b84f23d2_fk_practices FOREIGN KEY (assigned_to_id) REFERENCES public.practices_membership(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_opened_by_id_24013970_fk_practices FOREIGN KEY (opened_by_id) REFERENCES public.practices_membership(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_patient_id_4c6b89a1_fk_practices_patient_id FOREIGN KEY (patient_id) REFERENCES public.practices_patient(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_practice_id_072a6135_fk_practices_practice_id FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_result_id_3fadfe98_fk_results_result_id FOREIGN KEY (result_id) REFERENCES public.results_result(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_review
    ADD CONSTRAINT practices_review_sent_result_id_ac66f06c_fk_results_result_id FOREIGN KEY (sent_result_id) REFERENCES public.results_result(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_searchterm
    ADD CONSTRAINT practices_searchterm_patient_id_c2808513_fk_practices FOREIGN KEY (patient_id) REFERENCES public.practices_patient(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.practices_searchterm
    ADD CONSTRAINT practices_searchterm_practice_id_f16cfc87_fk_practices FOREIGN KEY (practice_id) REFERENCES public.practices_practice(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
ALTER TABLE ONLY public.programme_filepiece
    ADD CONSTRAINT programme_filepiece_release_id_d622a928_fk_programme_release_id FOREIGN KEY (release_id) REFERENCES public.programme_release(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.programme_workbook
    ADD CONSTRAINT programme_workbook_release_id_1f7aded8_fk_programme_release_id FOREIGN KEY (release_id) REFERENCES public.programme_release(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.questionnaires_siteadjustment
    ADD CONSTRAINT questionnaires_sitea_approval_id_c37d04a0_fk_questionn FOREIGN KEY (approval_id) REFERENCES public.questionnaires_approval(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.questionnaires_submission
    ADD CONSTRAINT questionnaires_submi_follows_id_5ad8b535_fk_questionn FOREIGN KEY (follows_id) REFERENCES public.questionnaires_submission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.results_result
    ADD CONSTRAINT results_result_submission_id_491c8986_fk_questionn FOREIGN KEY (submission_id) REFERENCES public.questionnaires_submission(id) DEFERRABLE INITIALLY DEFERRED;
